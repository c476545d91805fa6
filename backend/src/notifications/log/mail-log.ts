import { Injectable } from '@nestjs/common';
import { sql, type Expression, type ExpressionBuilder, type InferResult, type SqlBool } from 'kysely';
import type { List } from '../../contract/fields.ts';
import type { EmailDetails, EmailView, EmailsQuery } from '../../contract/mail.ts';
import { Database } from '../../platform/database/database.ts';
import { containing, json } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import { matchesName } from '../../platform/names.ts';
import { readFailure } from '../delivery/failure.ts';
import { PROBLEM_STATUSES } from '../delivery/mail-queue.ts';
import { present, withoutTokens } from '../letters/letter.ts';
import { render } from '../letters/render.ts';
import { db, type Tables } from '../tables.ts';

/** The log never shows a one-time link. The built-in inbox stands in for the recipients' own, so it does. */
export type Shelf = 'log' | 'inbox';

type Condition<Table extends keyof Tables> = (eb: ExpressionBuilder<Tables, Table>) => Expression<SqlBool>;

const EMAILS = db
  .selectFrom('emails')
  .select(['id', 'kind', 'audience', 'toName', 'toAddress', 'subject', 'status', 'attempts', 'lastError', 'messageId'])
  .select(['userId', 'learnerId', 'classId', 'createdAt', 'sentAt', 'isInInbox']);

function viewOf(row: InferResult<typeof EMAILS>[number]): EmailView {
  const { errorCode } = readFailure(row.lastError ?? null);
  return { ...row, errorCode, createdAt: row.createdAt.toISOString(), sentAt: row.sentAt?.toISOString() ?? null };
}

/** By the address that a mail went to, and by the names and addresses that its people have now. */
function ofPeopleLike(text: string): Condition<'emails'> {
  const pattern = containing(text);
  const accounts = db.selectFrom('users').select('id').where('email', 'ilike', pattern);
  const families = db
    .selectFrom('learners')
    .select('userId as id')
    .where((eb) => matchesName(eb.ref('searchKey'), text));
  const tutors = db
    .selectFrom('tutors')
    .select('id')
    .where((eb) => eb('name', 'ilike', pattern).or('email', 'ilike', pattern));
  return (eb) =>
    eb.or([
      eb('userId', 'in', accounts.union(families)),
      eb('tutorId', 'in', tutors),
      eb('audience', '=', 'applicant').and('toName', 'ilike', pattern),
      eb('toAddress', 'ilike', pattern),
    ]);
}

function hasPart(condition: Condition<'notice_parts'>): Condition<'emails'> {
  return (eb) => eb('id', 'in', db.selectFrom('notice_parts').select('emailId').where(condition));
}

function aboutLearner(learnerId: string): Condition<'notice_parts'> {
  const family = db.selectFrom('learners').select('userId').where('id', '=', learnerId);
  return (eb) => eb('userId', '=', family).and(eb('learnerId', '=', learnerId).or('learnerId', 'is', null));
}

function aboutClass(classId: string): Condition<'notice_parts'> {
  return (eb) =>
    eb('classId', '=', classId).or(
      eb('classId', 'is', null)
        .and(sql`${eb.ref('facts')} -> 'classIds'`, 'is not', null)
        .and('facts', '@>', json({ classIds: [classId] })),
    );
}

@Injectable()
export class MailLog {
  constructor(private readonly database: Database) {}

  async list(shelf: Shelf, query: EmailsQuery): Promise<List<EmailView>> {
    const { q, status, kind, userId, learnerId, classId, tutorId, order } = query;
    const conditions = present<Condition<'emails'>>([
      shelf === 'inbox' && ((eb) => eb('isInInbox', '=', true).and('letter', 'is not', null)),
      q && ofPeopleLike(q),
      status && ((eb) => eb('status', 'in', status === 'problem' ? PROBLEM_STATUSES : [status])),
      tutorId && ((eb) => eb('tutorId', '=', tutorId)),
      kind && hasPart((eb) => eb('kind', '=', kind)),
      userId && hasPart((eb) => eb('userId', '=', userId)),
      learnerId && hasPart(aboutLearner(learnerId)),
      classId && hasPart(aboutClass(classId)),
    ]);
    const matching = EMAILS.where((eb) => eb.and(conditions.map((condition) => condition(eb))));
    const { items, total } = await this.database.page(
      matching.orderBy('createdAt', order).orderBy('position', order),
      query,
    );
    return { items: items.map(viewOf), total };
  }

  async read(shelf: Shelf, emailId: string): Promise<EmailDetails> {
    const logged = EMAILS.select('letter').where('id', '=', emailId);
    const stored = await this.database.row(shelf === 'inbox' ? logged.where('isInInbox', '=', true) : logged);
    const { letter, ...row } = found(stored, 'Mail');
    return { ...viewOf(row), body: letter && (await render(shelf === 'inbox' ? letter : withoutTokens(letter))) };
  }
}
