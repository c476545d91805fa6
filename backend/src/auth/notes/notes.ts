import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit/array';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { Note } from '../../contract/families.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found } from '../../platform/http/problem.ts';
import { currentScope } from '../../platform/scope.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Learners } from '../accounts/learners.ts';
import { db, ROWS_PER_INSERT } from '../tables.ts';

export interface NewNote {
  learnerId: string;
  text: string;
}

const NOTES = db
  .selectFrom('learner_notes as n')
  .leftJoin('users as author', 'author.id', 'n.authorId')
  .select(['n.id', 'n.learnerId', 'n.text', 'n.createdAt', 'author.name as authorName']);

function viewOf({ createdAt, ...note }: Omit<Note, 'createdAt'> & { createdAt: Date }): Note {
  return { ...note, createdAt: createdAt.toISOString() };
}

/** What staff write down about a learner. A note is never edited, so that its date stays true. */
@Injectable()
export class Notes {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly learners: Learners,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async list(learnerId: string, paging: PageQuery): Promise<List<Note>> {
    await this.learners.get(learnerId);
    const newestFirst = NOTES.where('n.learnerId', '=', learnerId).orderBy('n.createdAt', 'desc').orderBy('n.id');
    const { items, total } = await this.database.page(newestFirst, paging);
    return { items: items.map(viewOf), total };
  }

  add(learnerId: string, text: string): Promise<Note> {
    return this.database.transaction(async () => {
      // Or a note could outlive the erasure of an account that is closing at this moment.
      const { id: userId } = await this.accounts.lock((await this.learners.get(learnerId)).userId);
      const { id } = await this.database.one(
        db
          .insertInto('learner_notes')
          .values({ learnerId, text, ...this.signature() })
          .returning('id'),
      );
      await this.outbox.record('learner.note_added', { userId, learnerId });
      return viewOf(await this.database.one(NOTES.where('n.id', '=', id)));
    });
  }

  /** For an import or a merge, which has locked the accounts and records events of its own. */
  async addAll(notes: NewNote[]): Promise<void> {
    const signed = notes.map((note) => ({ ...note, ...this.signature() }));
    for (const some of chunk(signed, ROWS_PER_INSERT))
      await this.database.run(db.insertInto('learner_notes').values(some));
  }

  remove(noteId: string): Promise<void> {
    return this.database.transaction(async () => {
      const note = await this.database.row(
        db.deleteFrom('learner_notes').where('id', '=', noteId).returning('learnerId'),
      );
      const { id: learnerId, userId } = await this.learners.get(found(note, 'Note').learnerId);
      await this.outbox.record('learner.note_removed', { userId, learnerId });
    });
  }

  async eraseFamily(userId: string): Promise<void> {
    const learners = db.selectFrom('learners').select('id').where('userId', '=', userId);
    await this.database.run(db.deleteFrom('learner_notes').where('learnerId', 'in', learners));
  }

  private signature(): { authorId: string | null; createdAt: Date } {
    return { authorId: currentScope()?.actorId ?? null, createdAt: this.clock.now() };
  }
}
