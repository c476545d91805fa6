import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { compact, difference, uniq } from 'es-toolkit/array';
import { pick } from 'es-toolkit/object';
import type { FamilyMergeBody } from '../../contract/desk.ts';
import { LIMITS } from '../../contract/limits.ts';
import { Database } from '../../platform/database/database.ts';
import { Changes } from '../../platform/events/changes.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, refusal } from '../../platform/http/problem.ts';
import { StoredAnswers } from '../../platform/idempotency/stored-answers.ts';
import { sameName } from '../../platform/names.ts';
import { say } from '../../platform/wording.ts';
import { Learner, User } from '../accounts/account.entities.ts';
import { Credentials } from '../logins/credentials.ts';
import { Notes } from '../notes/notes.ts';
import { type Actor, hasPowers } from '../staff/desk-limits.ts';
import { db } from '../tables.ts';
import { LearnerMerges, refuseItself, type Merged } from './learner-merges.ts';

/** Otherwise a merge would do what staff may not: put an account that its family uses under another address. */
function refuseLosingOnlyLogin(kept: User, { email, passwordHash }: User): void {
  if (!passwordHash || kept.passwordHash || !kept.email) return;
  const sentence = say(
    `This family logs in as ${email}. Keep that record's details instead`,
    `這個家庭以 ${email} 登入。請改為保留該記錄的資料`,
    `这个家庭用 ${email} 登录。请改为保留该记录的资料`,
  );
  throw conflict('account_claimed', sentence, 'duplicateId');
}

function waysTo(people: Pick<User, 'email' | 'phone'>[]): string[] {
  return uniq(compact(people.flatMap(({ email, phone }) => [email, phone])));
}

/** Makes one account of two. The one that stays keeps its details, and takes from the other only what it lacks. */
@Injectable()
export class FamilyMerges {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly learnerMerges: LearnerMerges,
    private readonly credentials: Credentials,
    private readonly notes: Notes,
    private readonly answers: StoredAnswers,
    private readonly changes: Changes,
    private readonly outbox: Outbox,
  ) {}

  merge(userId: string, { duplicateId, isSameHolder }: FamilyMergeBody, actor: Actor): Promise<Merged> {
    refuseItself(userId, duplicateId);
    return this.changes.asOne(async () => {
      const [kept, duplicate] = await this.learnerMerges.lockFamilies(userId, duplicateId, actor);
      if (hasPowers(duplicate)) {
        const sentence = say(
          `${duplicate.name} is on the staff or teaches. Keep that account, or take its role or tutor login away first`,
          `${duplicate.name} 是職員或導師。請保留該帳戶，或先取消其職員身份或導師登入`,
          `${duplicate.name} 是员工或导师。请保留该账户，或先取消其员工身份或导师登录`,
        );
        throw conflict('has_role', sentence, 'duplicateId');
      }
      refuseLosingOnlyLogin(kept, duplicate);
      const consequences = await this.mergeContacts(kept, duplicate);
      await this.changes.refile(duplicateId, userId);
      consequences.push(...(await this.moveLearners(userId, duplicateId, isSameHolder)));
      await this.database.run(
        db.updateTable('learner_notes').set({ authorId: userId }).where('authorId', '=', duplicateId),
      );
      await this.outbox.record('account.merged', { userId, duplicateId });
      await this.changes.runJoiningHandlers();
      await this.answers.forget(duplicateId);
      await this.em.nativeDelete(User, duplicateId);
      return { userId, consequences };
    });
  }

  private async mergeContacts(kept: User, duplicate: User): Promise<string[]> {
    const login = pick(duplicate, ['email', 'passwordHash', 'emailConfirmedAt', 'secondFactor']);
    const wasInvitedByMail = kept.isInvited && kept.email !== '';
    const guardians = compact([kept.guardian, duplicate.guardian]);
    await this.credentials.revokeUnlessConfirmed(duplicate);
    await this.credentials.revoke(duplicate);
    duplicate.email = '';
    await this.em.flush();

    // A link to the family's phone gave no code.
    if (!kept.email && login.secondFactor) await this.credentials.endLinkLogins(kept);
    if (!kept.email) Object.assign(kept, login);
    kept.phone ||= duplicate.phone;
    kept.prefs = { ...duplicate.prefs, ...kept.prefs };
    kept.isInvited ||= duplicate.isInvited;
    const hadPassword = Boolean(kept.passwordHash);
    await this.credentials.revokeUnlessConfirmed(kept);
    if (kept.phone === duplicate.phone) {
      kept.isPhoneRecorded ||= duplicate.isPhoneRecorded;
      kept.whatsappConsent ||= duplicate.whatsappConsent;
    }
    kept.guardian ??= duplicate.guardian;

    const consequences: string[] = [];
    const unused = difference(
      waysTo([{ ...login, phone: duplicate.phone }, ...guardians]),
      waysTo(compact([kept, kept.guardian])),
    ).join(', ');
    if (unused) {
      const { id: learnerId } = await this.em.findOneOrFail(Learner, { userId: kept.id, isHolder: true });
      const text = say(`Other contact: ${unused}`, `其他聯絡方法：${unused}`, `其他联系方式：${unused}`);
      await this.notes.addAll([{ learnerId, text }]);
      consequences.push(
        say(
          `${unused} will be kept in a note, and get no more notices.`,
          `${unused} 會保留在備註中，但不會再收到通知。`,
          `${unused} 会保留在备注中，但不会再收到通知。`,
        ),
      );
    }
    if (login.passwordHash) {
      consequences.push(
        say(
          `${duplicate.name} will be logged out, and their calendar link will stop. The family logs in as ${kept.email}.`,
          `${duplicate.name} 會被登出，其日曆連結亦會失效。這個家庭以 ${kept.email} 登入。`,
          `${duplicate.name} 会被退出登录，其日历链接也会失效。这个家庭用 ${kept.email} 登录。`,
        ),
      );
    }
    if (login.secondFactor && !kept.secondFactor) {
      consequences.push(
        say(
          `${duplicate.name}'s authenticator app will no longer be asked for.`,
          `登入時不會再要求 ${duplicate.name} 的驗證碼。`,
          `登录时不会再要求 ${duplicate.name} 的验证码。`,
        ),
      );
    }
    if (kept.isInvited && kept.email && !kept.passwordHash && (hadPassword || !wasInvitedByMail)) {
      await this.outbox.record('account.invited', { userId: kept.id });
      consequences.push(
        say(
          `${kept.email} is not confirmed, so it will be mailed a link and must choose a password before logging in.`,
          `${kept.email} 尚未確認，會收到連結，設定密碼後才可登入。`,
          `${kept.email} 尚未确认，会收到链接，设置密码后才能登录。`,
        ),
      );
    }
    return consequences;
  }

  /** Learners of one name and age band become one, and the rest join the family as they are. */
  private async moveLearners(userId: string, duplicateId: string, isSameHolder?: boolean): Promise<string[]> {
    const [ours, theirs] = [
      await this.em.find(Learner, { userId }),
      await this.em.find(Learner, { userId: duplicateId }),
    ];
    const isSamePerson = (one: Learner, other: Learner): boolean =>
      one.isHolder && other.isHolder
        ? (isSameHolder ?? sameName(one.name, other.name))
        : !one.isHolder && !other.isHolder && one.ageBand === other.ageBand && sameName(one.name, other.name);
    const pairs = theirs.flatMap((other) => {
      const one = ours.find((candidate) => isSamePerson(candidate, other));
      return one ? [{ one, other }] : [];
    });
    if (ours.length + theirs.length - pairs.length > LIMITS.learnersPerAccount) throw refusal('too_many_learners');

    await this.database.run(
      db.updateTable('learners').set({ userId, isHolder: false }).where('userId', '=', duplicateId),
    );
    for (const { one, other } of pairs) await this.learnerMerges.absorb(one.id, other.id);
    return pairs.map(({ one: { name } }) =>
      say(
        `The two records of ${name} become one.`,
        `${name} 的兩項記錄會合併為一。`,
        `${name} 的两条记录会合并为一条。`,
      ),
    );
  }
}
