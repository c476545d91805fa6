import { Injectable } from '@nestjs/common';
import type { Insertable } from 'kysely';
import type { MailAudience, MailKind } from '../../contract/mail-kinds.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { insertAll } from '../../platform/database/queries.ts';
import { Changes } from '../../platform/events/changes.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { readRecipients, recipientIdOf } from '../delivery/recipients.ts';
import { routesTo, type Planned } from '../delivery/routes.ts';
import { present, type Maybe } from '../letters/letter.ts';
import { MAILS, TRIGGERING_EVENTS } from '../mails/all.ts';
import { MailTools } from '../mails/mail-tools.ts';
import type { About, Mail, Owed } from '../mails/mail.ts';
import { db, type OwnTables } from '../tables.ts';
import { Dispatch } from './dispatch.ts';

export const OWE_HANDLER = 'mail.owe';

type Trigger = (event: RecordedEvent, tools: MailTools) => Maybe<Owed> | Promise<Owed[]>;
type Part = Owed & { kind: MailKind; audience: MailAudience };

const SHARED_IDS = ['userId', 'learnerId', 'classId', 'tutorId', 'applicationId', 'announcementId'] as const;

function rowOf(noticeId: string, part: Part): Insertable<OwnTables['notice_parts']> {
  const about = Object.fromEntries(
    [...SHARED_IDS, 'enrollmentId' as const, 'availabilityRequestId' as const].map((name) => [name, part[name]]),
  );
  return { noticeId, kind: part.kind, key: part.key, ...about, facts: part.facts ?? {} };
}

function sharedBy(parts: Part[]): Partial<About> {
  const isShared = (name: keyof About): boolean => parts.every((part) => part[name] === parts[0]?.[name]);
  return Object.fromEntries(SHARED_IDS.map((name) => [name, isShared(name) ? parts[0]?.[name] : undefined]));
}

/** Parts with the same value share a notice. What can only be mailed stays apart from what any channel can carry. */
function noticeFor(part: Part): unknown {
  const { goesAlone, topic } = MAILS[part.kind];
  return goesAlone ? part : `${recipientIdOf(part)} ${Boolean(topic)}`;
}

/** Decides who must be told what: one notice for each person whom an action concerns. */
@Injectable()
export class Notices {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly dispatch: Dispatch,
    private readonly tools: MailTools,
    private readonly clock: Clock,
  ) {}

  /** Not on the email queue, so that the log is written even while every sender waits for a mail server. */
  @OnEvents({ name: OWE_HANDLER, queue: 'housekeeping', events: [...TRIGGERING_EVENTS, 'change.made'] })
  async oweFor(event: RecordedEvent): Promise<void> {
    if (event.changeId && event.name !== 'change.made') return;
    const parts = await this.partsFor(event.changeId ? await this.changes.eventsOf(event.changeId) : [event]);
    for (const [audience, own] of Map.groupBy(parts, (part) => part.audience)) {
      await this.store(audience, [...Map.groupBy(own, noticeFor).values()]);
    }
  }

  /** A notice each. Gives how they set out: not at all for a key that is already owed, or someone whom no channel reaches. */
  owe({ kind, audience }: Pick<Mail, 'kind' | 'audience'>, owed: Owed[]): Promise<Planned[]> {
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

  private async store(audience: MailAudience, groups: Part[][]): Promise<Planned[]> {
    const recipients = await readRecipients(this.database, audience, groups.flat().map(recipientIdOf));
    const byId = new Map(recipients.map((recipient) => [recipient.id, recipient]));
    const notices = groups.flatMap((parts) => {
      const [first] = parts;
      const recipient = first && byId.get(recipientIdOf(first));
      return recipient ? [{ id: crypto.randomUUID(), kind: first.kind, recipient, parts }] : [];
    });
    const planned = await this.dispatch.plan(
      notices.flatMap(({ id, kind, recipient }) =>
        routesTo(recipient, MAILS[kind]).map((route) => ({ ...route, noticeId: id })),
      ),
    );
    if (planned.length === 0) return [];

    const reachable = new Set(planned.map(({ noticeId }) => noticeId));
    const parts = notices
      .filter(({ id }) => reachable.has(id))
      .flatMap(({ id, parts }) => parts.map((part) => rowOf(id, part)));
    const stored = await this.database.rows(
      insertAll(db, 'notice_parts', parts)
        .onConflict((row) => row.doNothing())
        .returning('noticeId'),
    );
    if (stored.length === 0) return [];
    const newIds = new Set(stored.map(({ noticeId }) => noticeId));
    const rows = notices
      .filter(({ id }) => newIds.has(id))
      .map(({ id, kind, parts }) => ({ id, kind, audience, ...sharedBy(parts), createdAt: this.clock.now() }));
    await this.database.run(insertAll(db, 'notices', rows));
    const started = planned.filter(({ noticeId }) => newIds.has(noticeId));
    await this.dispatch.start(started);
    return started;
  }
}
