import { Injectable } from '@nestjs/common';
import { requestRows } from '../../availability/published.ts';
import { scheduleOf } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { found } from '../../platform/http/problem.ts';
import { db } from '../tables.ts';

/** Columns are named one by one, so that a new one that holds a secret cannot slip into the file. */
@Injectable()
export class FamilyData {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** What is stored about a family, as JSON. */
  async of(userId: string): Promise<string> {
    const family = db.selectFrom('learners as l').where('l.userId', '=', userId);
    const named = family.select(['l.id as learnerId', 'l.name as learnerName']);
    const account = db
      .selectFrom('users')
      .select(['id', 'name', 'email', 'pendingEmail', 'emailConfirmedAt', 'phone', 'role', 'prefs', 'createdAt'])
      .select(['isInvited as isContactable', 'whatsappConsent', 'guardian'])
      .where('id', '=', userId)
      .where('isClosed', '=', false);
    const learners = family
      .select(['id', 'name', 'alert', 'ageBand', 'isHolder', 'createdAt'])
      .orderBy('isHolder', 'desc')
      .orderBy('createdAt')
      .orderBy('name');
    const notes = named
      .innerJoin('learner_notes as n', 'n.learnerId', 'l.id')
      .select(['n.text', 'n.createdAt'])
      .orderBy('n.createdAt');
    const enrollments = named
      .innerJoin('enrollments as e', 'e.learnerId', 'l.id')
      .innerJoin('classes as c', 'c.id', 'e.classId')
      .innerJoin('class_types as t', 't.id', 'c.classTypeId')
      .select([
        'e.id',
        'e.classId',
        't.name as classTypeName',
        'c.name as className',
        'c.meetings',
        'e.status',
        'e.source',
      ])
      .select(['e.createdAt', 'e.offeredAt', 'e.enrolledAt', 'e.startsOn', 'e.endsOn', 'e.endedAt'])
      .orderBy('e.createdAt')
      .orderBy('e.place');
    const requests = requestRows
      .clearSelect()
      .select(['stored.id', 'stored.learnerId', 'learner.name as learnerName', 'course.name as classTypeName'])
      .select([
        'stored.track',
        'stored.marks as availabilities',
        'stored.ifNeeded',
        'stored.withSiblings',
        'stored.state',
        'stored.submittedAt',
        'stored.closedAt',
      ])
      .where('account.id', '=', userId);
    const attendance = named
      .innerJoin('lesson_roster as r', 'r.learnerId', 'l.id')
      .select(['r.classId', 'r.startsAt', 'r.mark as status'])
      .where('r.mark', 'is not', null)
      .orderBy('r.startsAt')
      .orderBy('l.id');
    const guests = named
      .innerJoin('guests as g', 'g.learnerId', 'l.id')
      .innerJoin('lessons as lesson', 'lesson.id', 'g.lessonId')
      .select(['g.kind', 'lesson.classId', 'lesson.startsAt', 'g.endedBy', 'g.createdAt'])
      .orderBy('lesson.startsAt');
    const credits = named
      .innerJoin('credits as c', 'c.learnerId', 'l.id')
      .select(['c.classTypeId', 'c.track', 'c.cause', 'c.state', 'c.expiresOn', 'c.createdAt'])
      .orderBy('c.createdAt');
    const ledger = db
      .selectFrom('ledger as e')
      .leftJoin('ledger_texts as t', 't.entryId', 'e.id')
      .select(['e.kind', 'e.number', 'e.amount', 'e.date', 'e.method', 't.lines', 't.note'])
      .where('e.userId', '=', userId)
      .orderBy('e.position');
    const claims = db
      .selectFrom('payment_claims')
      .select(['amount', 'status', 'createdAt'])
      .where('userId', '=', userId);
    const discounts = named.innerJoin('discounts as d', 'd.learnerId', 'l.id').select(['d.percent', 'd.reason']);
    // A mail's text holds private links, and mail to the office about this family is not the family's.
    const notices = db
      .selectFrom('notices as n')
      .where('n.userId', '=', userId)
      .where('n.audience', '=', 'account')
      .orderBy('n.position');
    const mail = notices
      .innerJoin('emails as m', 'm.noticeId', 'n.id')
      .select(['n.kind', 'm.subject', 'm.toAddress as to', 'm.status', 'm.createdAt', 'm.sentAt']);
    const messages = notices
      .innerJoin('deliveries as d', 'd.noticeId', 'n.id')
      .select(['n.kind', 'd.channel', 'd.summary as text', 'd.sentTo as to', 'd.status', 'n.createdAt', 'd.toldAt'])
      .where('d.channel', '<>', 'email');
    const replies = db
      .selectFrom('whatsapp_replies')
      .select(['phone', 'type', 'text', 'receivedAt'])
      .where('userId', '=', userId)
      .orderBy('receivedAt');
    const history = db
      .selectFrom('events')
      .select(['name as event', 'learnerId', 'classId', 'occurredAt'])
      .where('userId', '=', userId)
      .orderBy('id');

    const data = {
      exportedAt: this.clock.now(),
      account: found(await this.database.row(account), 'Account'),
      learners: await this.database.rows(learners),
      notes: await this.database.rows(notes),
      enrollments: (await this.database.rows(enrollments)).map((row) => ({ ...row, ...scheduleOf(row) })),
      requests: await this.database.rows(requests),
      attendance: await this.database.rows(attendance),
      guests: await this.database.rows(guests),
      credits: await this.database.rows(credits),
      ledger: await this.database.rows(ledger),
      paymentClaims: await this.database.rows(claims),
      discounts: await this.database.rows(discounts),
      mail: await this.database.rows(mail),
      messages: await this.database.rows(messages),
      replies: await this.database.rows(replies),
      history: await this.database.rows(history),
    };
    return JSON.stringify(data, null, 2);
  }
}
