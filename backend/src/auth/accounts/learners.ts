import { EntityManager, ForeignKeyConstraintViolationException } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { LearnerBody, LearnerChanges, LearnerView } from '../../contract/accounts.ts';
import { LIMITS } from '../../contract/limits.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { changedFields } from '../../platform/edits.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found, invalid, refusal } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';
import { Learner } from './account.entities.ts';
import { Accounts } from './accounts.ts';

function viewOf({ id, name, ageBand, isHolder }: Learner): LearnerView {
  return { id, name, ageBand, isHolder };
}

/** Keeps what either says. */
export function bothAlerts(one: string, other: string): string {
  if (one.includes(other)) return one;
  const both = other.includes(one) ? other : `${one}; ${other}`;
  if (both.length <= LIMITS.name) return both;
  throw invalid({
    alert: say(
      `Together the two alerts are over ${LIMITS.name} characters. Shorten one first`,
      `兩項注意事項合共超過 ${LIMITS.name} 字，請先縮短其中一項`,
      `两条注意事项合计超过 ${LIMITS.name} 字，请先缩短其中一条`,
    ),
  });
}

/** Where a method takes an `ownerId`, another family's learner is not found. Staff pass none. */
@Injectable()
export class Learners {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async get(learnerId: string, ownerId?: string): Promise<Learner> {
    return found(await this.em.findOne(Learner, { id: learnerId, userId: ownerId }), 'Learner');
  }

  add(userId: string, fields: LearnerBody & { alert?: string }): Promise<LearnerView> {
    return this.database.transaction(async () => {
      await this.accounts.lock(userId);
      if ((await this.em.count(Learner, { userId })) >= LIMITS.learnersPerAccount) throw refusal('too_many_learners');
      const learner = this.em.create(Learner, { ...fields, userId, createdAt: this.clock.now() });
      await this.em.flush();
      await this.outbox.record('learner.added', { userId, learnerId: learner.id });
      return viewOf(learner);
    });
  }

  change(learnerId: string, changes: LearnerChanges & { alert?: string }, ownerId?: string): Promise<LearnerView> {
    return this.database.transaction(async () => {
      const learner = await this.get(learnerId, ownerId);
      const user = await this.accounts.lock(learner.userId);
      const fields = changedFields<Learner>(learner, changes);
      Object.assign(learner, changes);
      if (learner.isHolder) user.name = learner.name;
      if (fields.length > 0) await this.outbox.record('learner.changed', { userId: user.id, learnerId, fields });
      return viewOf(learner);
    });
  }

  remove(learnerId: string, ownerId?: string): Promise<void> {
    return this.database.transaction(async () => {
      const { userId, isHolder } = await this.get(learnerId, ownerId);
      if (isHolder) throw refusal('learner_in_use');
      await this.em.nativeDelete(Learner, learnerId).catch((error: unknown) => {
        throw error instanceof ForeignKeyConstraintViolationException ? refusal('learner_in_use') : error;
      });
      await this.outbox.record('learner.removed', { userId, learnerId });
    });
  }
}
