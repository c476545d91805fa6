import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit/object';
import type { InferResult } from 'kysely';
import { learnerOf } from '../../auth/published.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { HandMessage, ToTellItem, WaitingCounts } from '../../contract/notices.ts';
import type { SchoolSettings } from '../../contract/settings.ts';
import { Clock, DAY, MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { arrayOf, insertAll } from '../../platform/database/queries.ts';
import { eachApart } from '../../platform/events/each-apart.ts';
import { OnTask, Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { Contents, NOTICE_COLUMNS, type Content } from '../delivery/contents.ts';
import { Outcomes } from '../delivery/outcomes.ts';
import { recipientIdOf, type Recipient } from '../delivery/recipients.ts';
import type { NoticeRoute } from '../delivery/routes.ts';
import { byHand, pageFor, shortTextOf } from '../delivery/short-texts.ts';
import { db } from '../tables.ts';

/** A notice that names no time is always as urgent as one about something this far ahead. */
const USUAL_URGENCY = 3 * DAY;

/** How long a family stays with whoever opened its message. */
export const TAKEN_FOR = 10 * MINUTE;

export const ENTRIES = db
  .selectFrom('staff_deliveries as d')
  .innerJoin('notices as n', 'n.id', 'd.noticeId')
  .select(NOTICE_COLUMNS)
  .select(['d.id', 'd.status', 'd.dueAt', 'd.words', 'd.openedAt']);
export type Entry = InferResult<typeof ENTRIES>[number];

const OPEN = ENTRIES.where('d.status', '=', 'open');

export const TAKERS = ENTRIES.innerJoin('users as staff', 'staff.id', 'd.openedById')
  .select(['staff.id as takerId', 'staff.name as takerName'])
  .where('d.status', '=', 'open');

const LISTED = OPEN.select((eb) => [
  learnerOf(eb.ref('n.userId')).as('learnerId'),
  arrayOf(
    eb
      .selectFrom('deliveries as tried')
      .select('tried.failure')
      .whereRef('tried.noticeId', '=', 'n.id')
      .where('tried.isCopy', '=', false)
      .where('tried.state', '=', 'failed'),
  ).as('failures'),
]);

function reasonFor(failures: (string | null)[], { isInvited }: Recipient): ToTellItem['reason'] {
  if (failures.length > 0) return failures.includes('unconfirmed') ? 'unconfirmed' : 'failed';
  return isInvited ? 'no_channel' : 'not_invited';
}

/** The notices that staff must pass on themselves. Each is worded afresh when it is shown, and leaves once it is untrue. */
@Injectable()
export class ToTellList {
  constructor(
    private readonly database: Database,
    private readonly contents: Contents,
    private readonly outcomes: Outcomes,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** One that left the list because a message seemed to arrive comes back. */
  async add(routes: NoticeRoute[]): Promise<void> {
    const entries = routes.map(({ noticeId }) => ({ noticeId }));
    const added = await this.database.rows(
      insertAll(db, 'staff_deliveries', entries)
        .onConflict((row) =>
          row.column('noticeId').doUpdateSet({ status: 'open' }).where('staff_deliveries.status', '=', 'skipped'),
        )
        .returning('id'),
    );
    await this.outbox.enqueue(
      'to-tell.check',
      added.map(({ id }) => id),
    );
  }

  async remove(noticeId: string): Promise<void> {
    await this.database.run(
      db
        .updateTable('staff_deliveries')
        .set({ status: 'skipped' })
        .where((eb) => eb.and({ noticeId, status: 'open' })),
    );
  }

  /** The most urgent first. */
  async list(paging: PageQuery, callerId: string): Promise<List<ToTellItem>> {
    const school = await this.settings.read();
    const takers = await this.database.rows(TAKERS.where('d.openedAt', '>', this.clock.in(-TAKEN_FOR)));
    const ordered = LISTED.orderBy((eb) => eb.fn.coalesce('d.dueAt', eb.val(this.clock.in(USUAL_URGENCY)))).orderBy(
      'n.position',
    );
    const items: ToTellItem[] = [];
    for (;;) {
      const page = await this.database.page(ordered, {
        limit: paging.limit - items.length,
        offset: paging.offset + items.length,
      });
      const before = items.length;
      for (const { failures, ...entry } of page.items) {
        const told = await this.refresh(entry, school);
        if (!told) continue;
        const { reader, content, message } = told;
        const taker = takers.find((other) => recipientIdOf(other) === reader.id);
        items.push({
          ...message,
          ...pick(entry, ['id', 'learnerId', 'tutorId']),
          accountId: entry.userId,
          kind: content.mail.kind,
          name: reader.name,
          email: reader.address,
          guardian: reader.guardian ?? null,
          reason: reasonFor(failures, reader),
          dueAt: content.draft.dueAt?.toISOString() ?? null,
          takenBy: taker && taker.takerId !== callerId ? taker.takerName : null,
          isTakenByCaller: taker?.takerId === callerId && entry.openedAt !== null,
        });
      }
      // Otherwise some have just left, and those behind them move up.
      if (items.length - before === page.items.length) return { items, total: page.total };
    }
  }

  /** Gives its words, or takes it off the list. */
  async refresh(
    entry: Entry,
    school: SchoolSettings,
  ): Promise<{ reader: Recipient; content: Content; message: HandMessage } | undefined> {
    const reader = await this.contents.readerOf(entry);
    const content = reader && (await this.contents.write(entry, reader, school));
    if (!reader || !content) {
      await this.remove(entry.noticeId);
      await this.outcomes.becameUntrue(entry.noticeId);
      return undefined;
    }
    const { mail, draft, voice } = content;
    const short = shortTextOf(mail, draft, voice, pageFor(entry, reader, voice));
    const [words, dueAt] = [short.lines.join('\n'), draft.dueAt ?? null];
    if (words !== entry.words || dueAt?.getTime() !== entry.dueAt?.getTime()) {
      await this.database.run(
        db
          .updateTable('staff_deliveries')
          .set({ words, dueAt })
          .where((eb) => eb.and({ id: entry.id, status: 'open' })),
      );
    }
    return { reader, content, message: byHand(short, reader.phone, voice) };
  }

  @OnTask({ name: 'to-tell.check', queue: 'housekeeping' })
  async check(id: string): Promise<void> {
    const entry = await this.database.row(OPEN.where('d.id', '=', id));
    if (entry) await this.refresh(entry, await this.settings.read());
  }

  /** Keeps the count and the order true while nobody looks at the list. */
  @Sweep({ name: 'to-tell.tidy', queue: 'housekeeping', everyMinutes: 5 })
  async tidy(): Promise<void> {
    await eachApart(await this.database.rows(OPEN), ({ id }) => this.check(id));
  }

  async counts(): Promise<WaitingCounts> {
    const replies = db.selectFrom('whatsapp_replies').select('id').where('doneAt', 'is', null);
    return { toTell: await this.database.count(OPEN), replies: await this.database.count(replies) };
  }
}
