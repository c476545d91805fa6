import { Injectable } from '@nestjs/common';
import type { Insertable } from 'kysely';
import type { MailAudience, MailKind } from '../../contract/mail-kinds.ts';
import { Database } from '../../platform/database/database.ts';
import { insertAll } from '../../platform/database/queries.ts';
import { Changes } from '../../platform/events/changes.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { MailQueue } from '../delivery/mail-queue.ts';
import { MailTools } from '../mails/mail-tools.ts';
import { present, type Maybe } from '../letters/letter.ts';
import { MAILS, TRIGGERING_EVENTS } from '../mails/all.ts';
import type { Mail, Owed } from '../mails/mail.ts';
import { db, type OwnTables } from '../tables.ts';
import { readRecipients, recipientIdOf } from '../delivery/recipients.ts';

export const OWE_HANDLER = 'mail.owe';

type Trigger = (event: RecordedEvent, tools: MailTools) => Maybe<Owed> | Promise<Owed[]>;
type Part = Owed & { kind: MailKind; audience: MailAudience };

function rowOf(emailId: string, part: Part): Insertable<OwnTables['notice_parts']> {
  const { kind, key, userId, learnerId, classId, enrollmentId, availabilityRequestId, tutorId, applicationId } = part;
  const about = { userId, learnerId, classId, enrollmentId, availabilityRequestId, tutorId, applicationId };
  return { emailId, kind, key, ...about, facts: part.facts ?? {} };
}

/** Decides who must be told what: one notice for each person whom an action concerns. */
@Injectable()
export class Notices {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly queue: MailQueue,
    private readonly tools: MailTools,
  ) {}

  /** Not on the email queue, so that the log is written even while every sender waits for a mail server. */
  @OnEvents({ name: OWE_HANDLER, queue: 'housekeeping', events: [...TRIGGERING_EVENTS, 'change.made'] })
  async oweFor(event: RecordedEvent): Promise<void> {
    if (event.changeId && event.name !== 'change.made') return;
    const parts = await this.partsFor(event.changeId ? await this.changes.eventsOf(event.changeId) : [event]);
    for (const [audience, own] of Map.groupBy(parts, (part) => part.audience)) {
      const notices = Map.groupBy(own, (part) => (MAILS[part.kind].goesAlone ? part : recipientIdOf(part)));
      await this.store(audience, [...notices.values()]);
    }
  }

  /** A notice each. Gives the ids of their mails: none for a key that is already owed, or for someone who may not be mailed. */
  owe({ kind, audience }: Pick<Mail, 'kind' | 'audience'>, owed: Owed[]): Promise<string[]> {
    const notices = owed.map((part) => [{ ...part, kind, audience }]);
    return this.database.transaction(() => this.store(audience, notices));
  }

  private async partsFor(events: RecordedEvent[]): Promise<Part[]> {
    const parts: Part[] = [];
    for (const { kind, audience, on } of Object.values(MAILS)) {
      for (const event of events) {
        const owed = await (on?.[event.name] as Trigger | undefined)?.(event, this.tools);
        for (const part of present([owed].flat())) parts.push({ ...part, kind, audience });
      }
    }
    return parts;
  }

  private async store(audience: MailAudience, groups: Part[][]): Promise<string[]> {
    if (groups.length === 0) return [];
    const recipients = await readRecipients(this.database, audience, groups.flat().map(recipientIdOf));
    const byId = new Map(recipients.map((recipient) => [recipient.id, recipient]));
    const notices = groups.flatMap((parts) => {
      const [first] = parts;
      const recipient = first && byId.get(recipientIdOf(first));
      return recipient ? [{ id: crypto.randomUUID(), kind: first.kind, audience, recipient, parts }] : [];
    });
    if (notices.length === 0) return [];

    const rows = notices.flatMap(({ id, parts }) => parts.map((part) => rowOf(id, part)));
    const stored = await this.database.rows(
      insertAll(db, 'notice_parts', rows)
        .onConflict((row) => row.doNothing())
        .returning('emailId'),
    );
    const newIds = new Set(stored.map(({ emailId }) => emailId));
    await this.queue.add(notices.filter(({ id }) => newIds.has(id)));
    return [...newIds];
  }
}
