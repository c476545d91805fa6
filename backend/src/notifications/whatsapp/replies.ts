import { Injectable } from '@nestjs/common';
import { Consents } from '../../auth/accounts/consents.ts';
import { learnerOf } from '../../auth/published.ts';
import type { Guardian } from '../../contract/contacts.ts';
import type { List } from '../../contract/fields.ts';
import type { RepliesQuery, ReplyView } from '../../contract/notices.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { json } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import { Tutors } from '../../tutors/tutors.ts';
import { db } from '../tables.ts';
import type { Incoming } from './webhook-events.ts';

const REPLIES = db
  .selectFrom('whatsapp_replies as r')
  .leftJoin('users as u', 'u.id', 'r.userId')
  .leftJoin('tutors as t', 't.id', 'r.tutorId')
  .leftJoin('users as staff', 'staff.id', 'r.doneById')
  .select(['r.id', 'r.userId as accountId', 'r.tutorId', 'r.phone', 'r.type', 'r.text', 'r.isStop', 'r.receivedAt'])
  .select(['staff.name as doneBy', 'r.doneAt'])
  .select((eb) => [
    eb.fn.coalesce('u.name', 't.name', 'r.profileName').as('name'),
    learnerOf(eb.ref('r.userId')).as('learnerId'),
  ]);

/** What people write to the school's number. */
@Injectable()
export class Replies {
  constructor(
    private readonly database: Database,
    private readonly consents: Consents,
    private readonly tutors: Tutors,
    private readonly clock: Clock,
  ) {}

  /** A repeat does nothing, so an old STOP cannot end a consent that was given since. */
  receive(reply: Incoming): Promise<void> {
    const { phone } = reply;
    const family = db
      .selectFrom('users')
      .select('id')
      .where((eb) => eb('phone', '=', phone).or('guardian', '@>', json({ phone } as Guardian)))
      .orderBy('whatsappConsent', 'desc')
      .orderBy('createdAt')
      .limit(1);
    const tutor = db.selectFrom('tutors').select('id').where('phone', '=', phone).limit(1);
    return this.database.transaction(async () => {
      const isNew = await this.database.run(
        db
          .insertInto('whatsapp_replies')
          .values({ ...reply, userId: family, tutorId: tutor, receivedAt: this.clock.now() })
          .onConflict((row) => row.doNothing()),
      );
      if (!isNew || !reply.isStop) return;
      await this.consents.withdraw(phone);
      await this.tutors.withdrawConsent(phone);
    });
  }

  /** Those that wait come first, the oldest at the top. */
  async list({ isDone, ...paging }: RepliesQuery): Promise<List<ReplyView>> {
    const chosen = isDone === undefined ? REPLIES : REPLIES.where('r.doneAt', isDone ? 'is not' : 'is', null);
    const { items, total } = await this.database.page(
      chosen.orderBy('r.doneAt', 'desc').orderBy('r.receivedAt').orderBy('r.id'),
      paging,
    );
    return {
      items: items.map((row) => ({
        ...row,
        receivedAt: row.receivedAt.toISOString(),
        doneAt: row.doneAt?.toISOString() ?? null,
      })),
      total,
    };
  }

  /** Whoever did so first stays on record. */
  async markDone(id: string, doneById: string): Promise<void> {
    const waiting = db.updateTable('whatsapp_replies').where('id', '=', id).where('doneAt', 'is', null);
    await this.database.run(waiting.set({ doneById, doneAt: this.clock.now() }));
    found(await this.database.row(REPLIES.where('r.id', '=', id)), 'Reply');
  }
}
