import { Injectable } from '@nestjs/common';
import type { Expression, ExpressionBuilder, InferResult, SqlBool } from 'kysely';
import type { List } from '../../contract/fields.ts';
import type { EmailDetails, EmailView, EmailsQuery } from '../../contract/mail.ts';
import { Database } from '../../platform/database/database.ts';
import { containing } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import { matchesName } from '../../platform/names.ts';
import { readFailure } from '../email/failure.ts';
import { PROBLEM_STATUSES } from '../email/mail-queue.ts';
import { present, withoutTokens } from '../letters/letter.ts';
import { render } from '../letters/render.ts';
import { db, type Tables } from '../tables.ts';
import { aboutClass, aboutLearner, noticesWith, type PartFilter } from './part-filters.ts';

/** The log never shows a one-time link. The built-in inbox stands in for the recipients' own, so it does. */
export type Shelf = 'log' | 'inbox';

const EMAILS = db
  .selectFrom('emails as m')
  .innerJoin('notices as n', 'n.id', 'm.noticeId')
  .select([
    'm.id',
    'n.kind',
    'n.audience',
    'toName',
    'toAddress',
    'subject',
    'status',
    'attempts',
    'lastError',
    'messageId',
  ])
  .select(['userId', 'learnerId', 'classId', 'm.createdAt', 'sentAt', 'isInInbox']);

type Condition = (
  eb: ExpressionBuilder<Tables & { m: Tables['emails']; n: Tables['notices'] }, 'm' | 'n'>,
) => Expression<SqlBool>;

function viewOf(row: InferResult<typeof EMAILS>[number]): EmailView {
  const { errorCode } = readFailure(row.lastError ?? null);
  return { ...row, errorCode, createdAt: row.createdAt.toISOString(), sentAt: row.sentAt?.toISOString() ?? null };
}

/** By the address that a mail went to, and by the names and addresses that its people have now. */
function ofPeopleLike(text: string): Condition {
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

function hasPart(filter: PartFilter): Condition {
  return (eb) => eb('n.id', 'in', noticesWith(filter));
}

@Injectable()
export class MailLog {
  constructor(private readonly database: Database) {}

  async list(shelf: Shelf, query: EmailsQuery): Promise<List<EmailView>> {
    const { q, status, kind, userId, learnerId, classId, tutorId, order } = query;
    const conditions = present<Condition>([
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
      matching.orderBy('m.createdAt', order).orderBy('m.position', order),
      query,
    );
    return { items: items.map(viewOf), total };
  }

  async read(shelf: Shelf, emailId: string): Promise<EmailDetails> {
    const logged = EMAILS.select('letter').where('m.id', '=', emailId);
    const stored = await this.database.row(shelf === 'inbox' ? logged.where('isInInbox', '=', true) : logged);
    const { letter, ...row } = found(stored, 'Mail');
    return { ...viewOf(row), body: letter && (await render(shelf === 'inbox' ? letter : withoutTokens(letter))) };
  }
}
