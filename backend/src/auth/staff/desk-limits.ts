import { forbidden } from '../../platform/http/problem.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { say } from '../../platform/wording.ts';
import type { User } from '../accounts/account.entities.ts';

export type Actor = Pick<Caller, 'role'>;

type Powers = Pick<User, 'role' | 'isTutor'>;

export function hasPowers({ role, isTutor }: Powers): boolean {
  return role !== 'student' || isTutor;
}

/** Whoever can readdress, invite or merge an account can take it over, and with it its role or its lessons. */
export function mayManage(actor: Actor, account: Powers): boolean {
  return actor.role === 'admin' || !hasPowers(account);
}

export function refuseUnlessMayManage(actor: Actor, account: Powers): void {
  if (mayManage(actor, account)) return;
  throw forbidden(
    say(
      'Only an admin can do this to the account of a member of staff or a tutor',
      '只有管理員可以對職員或導師的帳戶進行此操作',
      '只有管理员可以对员工或导师的账户进行此操作',
    ),
  );
}
