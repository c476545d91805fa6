import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.ts';
import { Changes } from '../../platform/events/changes.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, invalid } from '../../platform/http/problem.ts';
import { sameName } from '../../platform/names.ts';
import { say } from '../../platform/wording.ts';
import { Learner, type User } from '../accounts/account.entities.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Learners, bothAlerts } from '../accounts/learners.ts';
import { Notes } from '../notes/notes.ts';
import { refuseUnlessMayManage, type Actor } from '../staff/desk-limits.ts';
import { db } from '../tables.ts';

/** What a merge did that the family which stays does not show, in sentences for staff. */
export interface Merged {
  userId: string;
  consequences: string[];
}

export function refuseItself(keptId: string, duplicateId: string): void {
  if (keptId === duplicateId) {
    throw invalid({ duplicateId: say('Choose another record', '請選擇另一項記錄', '请选择另一条记录') });
  }
}

/** Makes one learner of two. Each module moves its own rows, in a handler of `learner.merged`. */
@Injectable()
export class LearnerMerges {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly learners: Learners,
    private readonly notes: Notes,
    private readonly changes: Changes,
    private readonly outbox: Outbox,
  ) {}

  merge(learnerId: string, duplicateId: string, actor: Actor): Promise<Merged> {
    refuseItself(learnerId, duplicateId);
    return this.changes.asOne(async () => {
      const [kept, duplicate] = [await this.learners.get(learnerId), await this.learners.get(duplicateId)];
      const [, other] = await this.lockFamilies(kept.userId, duplicate.userId, actor);
      const isAcrossFamilies = kept.userId !== duplicate.userId;
      if (duplicate.isHolder && isAcrossFamilies) {
        const sentence = say(
          `${duplicate.name} holds an account. Merge the two families instead`,
          `${duplicate.name} 是帳戶持有人，請改為合併兩個家庭`,
          `${duplicate.name} 是账户持有人，请改为合并两个家庭`,
        );
        throw conflict('holds_account', sentence, 'duplicateId');
      }
      await this.absorb(learnerId, duplicateId, { keepsRow: duplicate.isHolder });
      const consequences = [
        duplicate.isHolder &&
          say(
            `${duplicate.name} stays as the account holder, with no classes or history.`,
            `${duplicate.name} 仍是帳戶持有人，但名下不再有班別或記錄。`,
            `${duplicate.name} 仍是账户持有人，但名下不再有班级或记录。`,
          ),
        isAcrossFamilies &&
          say(
            `The family of ${other.name} will no longer see this learner or hear of their lessons.`,
            `${other.name} 的家庭將不再看到這位學員，也不會收到其課堂通知。`,
            `${other.name} 的家庭将不再看到这位学员，也不会收到其上课通知。`,
          ),
      ];
      return { userId: kept.userId, consequences: consequences.filter((sentence) => sentence !== false) };
    });
  }

  async lockFamilies(keptId: string, otherId: string, actor: Actor): Promise<[User, User]> {
    const accounts: [User, User] = [await this.accounts.lock(keptId), await this.accounts.lock(otherId)];
    for (const account of accounts) refuseUnlessMayManage(actor, account);
    return accounts;
  }

  /** Inside a change that has locked both families. `keepsRow` is for a holder, whom the account cannot do without. */
  async absorb(learnerId: string, duplicateId: string, { keepsRow = false } = {}): Promise<void> {
    // A seat or request that is being given to the duplicate is waited for, and any later one finds it gone.
    await this.database.run(
      db.selectFrom('learners').select('id').where('id', 'in', [learnerId, duplicateId]).forUpdate(),
    );
    this.em.clear();
    const [kept, duplicate] = [await this.learners.get(learnerId), await this.learners.get(duplicateId)];
    kept.alert = bothAlerts(kept.alert, duplicate.alert);
    duplicate.alert = '';
    await this.database.run(db.updateTable('learner_notes').set({ learnerId }).where('learnerId', '=', duplicateId));
    if (!keepsRow && !sameName(kept.name, duplicate.name)) {
      const text = say(
        `Also recorded as ${duplicate.name}`,
        `曾記錄為 ${duplicate.name}`,
        `曾记录为 ${duplicate.name}`,
      );
      await this.notes.addAll([{ learnerId, text }]);
    }
    await this.changes.refile(duplicateId, learnerId);
    await this.outbox.record('learner.merged', { userId: kept.userId, learnerId, duplicateId });
    await this.changes.runJoiningHandlers();
    if (!keepsRow) await this.em.nativeDelete(Learner, duplicateId);
  }
}
