import { Injectable } from '@nestjs/common';
import type { List, PageQuery } from '../../contract/fields.ts';
import { moneyWords } from '../../contract/money.ts';
import type { AuditEntry, AuditQuery, AuditTopic, SchoolAuditQuery } from '../../contract/reports.ts';
import { inWeekOrder } from '../../contract/week.ts';
import { clockWords, courseWords, dayWords } from '../../contract/wording.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import type { EventName } from '../../platform/events/events.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import { db } from '../tables.ts';
import { ACCOUNT_SENTENCES } from './account-sentences.ts';
import { CLASS_SENTENCES } from './class-sentences.ts';
import { GUEST_SENTENCES } from './guest-sentences.ts';
import { LEARNER_SENTENCES } from './learner-sentences.ts';
import { MONEY_SENTENCES } from './money-sentences.ts';
import { SCHOOL_SENTENCES } from './school-sentences.ts';
import { listed, shortDate, type Names, type Sentence, type Sentences } from './wording.ts';

const TOPICS: Record<AuditTopic, EventName[]> = {
  money: [
    'ledger.entered',
    'billing.run',
    'discount.changed',
    'payment.not_found',
    'statement.uploaded',
    'pay.rates_changed',
    'pay.adjusted',
    'pay.approved',
  ],
  access: [
    'staff.role_changed',
    'tutor.invited',
    'tutor.login_removed',
    'account.second_factor_changed',
    'account.recovery_code_used',
    'account.logins_ended',
    'account.login_link_issued',
    'account.merged',
    'account.closed',
  ],
  exports: ['file.exported'],
  settings: ['settings.changed'],
};

const SENTENCES: Sentences = {
  ...SCHOOL_SENTENCES,
  ...ACCOUNT_SENTENCES,
  ...CLASS_SENTENCES,
  ...LEARNER_SENTENCES,
  ...GUEST_SENTENCES,
  ...MONEY_SENTENCES,
};

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

const EVENTS = db
  .selectFrom('events as e')
  .leftJoin('users as actor', 'actor.id', 'e.actorId')
  .leftJoin('users as subject', 'subject.id', 'e.userId')
  .select(['e.id', 'e.name', 'e.payload', 'e.occurredAt', 'actor.name as actorName', 'subject.name as accountName'])
  .orderBy('e.occurredAt', 'desc')
  .orderBy('e.id', 'desc');

const NAMED = db
  .selectFrom(
    db
      .selectFrom('learners')
      .select(['id', 'name'])
      .unionAll(db.selectFrom('tutors').select(['id', 'name']))
      .unionAll(db.selectFrom('class_types').select(['id', 'name']))
      .unionAll(db.selectFrom('rooms').select(['id', 'name']))
      .as('named'),
  )
  .selectAll();

function filedUnder({ classId, learnerId = '' }: AuditQuery): typeof EVENTS {
  if (classId) return EVENTS.where('e.classId', '=', classId);
  const family = db.selectFrom('learners').select('userId').where('id', '=', learnerId);
  return EVENTS.where((eb) =>
    eb('e.learnerId', '=', learnerId).or(eb('e.learnerId', 'is', null).and('e.userId', '=', family)),
  );
}

function at(day: string, minute: number): string {
  return day + say(' at ', '', '') + clockWords(minute, currentLocale());
}

/** What tells a class from the one that it follows. */
function datesOf({ firstDate, lastDate }: { firstDate: string | null; lastDate: string | null }): string {
  const [from, to] = [firstDate && shortDate(firstDate), lastDate && shortDate(lastDate)];
  if (from && to) return say(` (${from} to ${to})`, `（${from}至${to}）`, `（${from}至${to}）`);
  if (from) return say(` (from ${from})`, `（${from}起）`, `（${from}起）`);
  return to ? say(` (until ${to})`, `（至${to}）`, `（至${to}）`) : '';
}

/** Events hold ids alone. Names are looked up on reading, so a closed account's name is gone from its history too. */
@Injectable()
export class AuditTrail {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  list(query: AuditQuery): Promise<List<AuditEntry>> {
    return this.worded(filedUnder(query), query, query.classId);
  }

  /** What an owner answers for. */
  ofSchool({ topic, ...paging }: SchoolAuditQuery): Promise<List<AuditEntry>> {
    return this.worded(EVENTS.where('e.name', 'in', topic ? TOPICS[topic] : Object.values(TOPICS).flat()), paging);
  }

  private async worded(events: typeof EVENTS, paging: PageQuery, ownClassId?: string): Promise<List<AuditEntry>> {
    const { items, total } = await this.database.page(events, paging);
    const names = await this.namesOf([...new Set(JSON.stringify(items).match(UUID))], ownClassId);
    const entries = items.map(({ payload, occurredAt, ...event }) => {
      const sentence = (SENTENCES as Record<string, Sentence<never>>)[event.name]?.(payload as never, names);
      return { ...event, sentence: sentence ?? event.name, occurredAt: occurredAt.toISOString() };
    });
    return { items: entries, total };
  }

  private async namesOf(ids: string[], ownClassId: string | undefined): Promise<Names> {
    const records = await this.database.rows(NAMED.where('id', '=', anyOf(ids)));
    const classes = await this.database.rows(
      db
        .selectFrom('classes as c')
        .innerJoin('class_types as t', 't.id', 'c.classTypeId')
        .select((eb) => [
          'c.id',
          eb.fn.coalesce('c.name', 't.name').as('name'),
          'c.meetings',
          'c.firstDate',
          'c.lastDate',
        ])
        .where('c.id', '=', anyOf(ids)),
    );
    const { timeZone, currency } = await this.settings.read();
    const nameOf = (id: string): string =>
      records.find((record) => record.id === id)?.name ?? say('(removed)', '（已移除）', '（已移除）');
    return {
      of: nameOf,
      money: (cents) => moneyWords(cents, currency),
      course: (id) => courseWords(nameOf(id), currentLocale()),
      class(id) {
        if (id === ownClassId) return say('this class', '此班', '本班');
        const found = classes.find((record) => record.id === id);
        if (!found) return say('a deleted class', '已刪除的班', '已删除的班');
        const when = listed(
          inWeekOrder(found.meetings).map(({ weekday, startMinute }) =>
            at(dayWords(weekday, currentLocale()), startMinute),
          ),
        );
        const course = courseWords(found.name, currentLocale());
        return say(`${course} on ${when}`, `${when}的${course}班`, `${when}的${course}班`) + datesOf(found);
      },
      moment(instant) {
        const { date, startMinute } = schoolMoment(new Date(instant), timeZone);
        return at(shortDate(date), startMinute);
      },
    };
  }
}
