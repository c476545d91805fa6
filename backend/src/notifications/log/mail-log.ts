import { Injectable } from '@nestjs/common';
import type { List } from '../../contract/fields.ts';
import type { EmailDetails, EmailView, EmailsQuery } from '../../contract/mail.ts';
import { Database } from '../../platform/database/database.ts';
import { allOf, containing, direction, raw, sql, type Sql } from '../../platform/database/sql.ts';
import { found } from '../../platform/http/problem.ts';
import { readFailure } from '../delivery/failure.ts';
import { SPANS_CLASSES } from '../email.entities.ts';
import { withoutTokens, type Letter } from '../letters/letter.ts';
import { render } from '../letters/render.ts';

/** The log never shows a one-time link. The built-in inbox stands in for the recipients' own, so it does. */
export type Shelf = 'log' | 'inbox';

type EmailRow = Omit<EmailView, 'createdAt' | 'sentAt' | 'errorCode'> & { createdAt: Date; sentAt: Date | null };

export const HAS_PROBLEM = sql`status in ('retrying', 'failed')`;

const COLUMNS = sql`
  id, kind, audience, to_name as "toName", to_address as "toAddress", subject, status, attempts, last_error as "lastError",
  message_id as "messageId", user_id as "userId", learner_id as "learnerId", class_id as "classId",
  created_at as "createdAt", sent_at as "sentAt", is_in_inbox as "isInInbox"`;

function viewOf(row: EmailRow): EmailView {
  const { errorCode } = readFailure(row.lastError);
  return { ...row, errorCode, createdAt: row.createdAt.toISOString(), sentAt: row.sentAt?.toISOString() ?? null };
}

/** Finds the people first, since there are far fewer of them than mails, and then their mail by index. */
function ofPeopleLike(text: string): Sql {
  const pattern = containing(text);
  return sql`(
    user_id = any(array(
      select id from users where name ilike ${pattern} or email ilike ${pattern}
      union select user_id from learners where not is_holder and name ilike ${pattern}
    ))
    or tutor_id = any(array(select id from tutors where name ilike ${pattern} or email ilike ${pattern}))
    or application_id = any(array(
      select id from applications where first_name || ' ' || last_name ilike ${pattern} or email ilike ${pattern}
    ))
  )`;
}

@Injectable()
export class MailLog {
  constructor(private readonly database: Database) {}

  async list(shelf: Shelf, query: EmailsQuery): Promise<List<EmailView>> {
    const { q, status, kind, userId, learnerId, classId, tutorId, order } = query;
    const filter = allOf(
      shelf === 'inbox' && sql`is_in_inbox and letter is not null`,
      q && ofPeopleLike(q),
      status && (status === 'problem' ? HAS_PROBLEM : sql`status = ${status}`),
      kind && sql`kind = ${kind}`,
      userId && sql`user_id = ${userId}`,
      learnerId &&
        sql`user_id = (select user_id from learners where id = ${learnerId}) and coalesce(learner_id = ${learnerId}, true)`,
      classId && sql`(class_id = ${classId} or (${raw(SPANS_CLASSES)} and facts->'classIds' ? ${classId}))`,
      tutorId && sql`tutor_id = ${tutorId}`,
    );
    const { items, total } = await this.database.list<EmailRow>(
      sql`select ${COLUMNS} from emails where ${filter} order by created_at ${direction(order)}, position ${direction(order)}`,
      query,
      sql`select from emails where ${filter}`,
    );
    return { items: items.map(viewOf), total };
  }

  async read(shelf: Shelf, emailId: string): Promise<EmailDetails> {
    const stored = await this.database.row<EmailRow & { letter: Letter | null }>(sql`
      select ${COLUMNS}, letter from emails where id = ${emailId} and ${allOf(shelf === 'inbox' && sql`is_in_inbox`)}`);
    const { letter, ...row } = found(stored, 'Mail');
    return { ...viewOf(row), body: letter && (await render(shelf === 'inbox' ? letter : withoutTokens(letter))) };
  }
}
