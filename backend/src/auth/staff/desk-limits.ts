import { Problem } from '../../platform/http/problem.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { say } from '../../platform/wording.ts';
import type { User } from '../accounts/account.entities.ts';

export type Actor = Pick<Caller, 'role'>;

/** Whoever can readdress, invite or merge an account can take it over, and with it its role. */
export function mayManage(actor: Actor, account: Pick<User, 'role'>): boolean {
  return actor.role === 'admin' || account.role === 'student';
}

export function refuseUnlessMayManage(actor: Actor, account: Pick<User, 'role'>): void {
  if (mayManage(actor, account)) return;
  throw new Problem(
    403,
    'forbidden',
    say(
      'Only an admin can do this to a staff account',
      '只有管理員可以對職員帳戶進行此操作',
      '只有管理员可以对员工账户进行此操作',
    ),
  );
}
