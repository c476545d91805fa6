import type { Account } from '@contract/accounts.ts';
import type { Locale } from '@contract/choices.ts';
import { actAs, api, call, leaveFor, leaveForLogin, queryClient } from './client.ts';
import { featuresQuery, schoolQuery } from './queries.ts';

let account: Account | undefined;

/** Who is logged in. Asked once per page load: the server checks the role again on every request. */
export function currentAccount(): Account {
  if (!account) throw new Error('The session is not open yet');
  return account;
}

/** Sends away whoever is not staff, and gives the language of whoever is. */
export async function openSession(): Promise<Locale> {
  const [{ user }, school] = await Promise.all([
    call(api.GET('/api/auth/session')),
    queryClient.fetchQuery(schoolQuery),
  ]).catch(() => leaveFor('/classes'));
  if (!user) return leaveForLogin();
  if (user.role === 'student') return leaveFor('/classes');
  if (school.requireSecondFactor && !user.hasSecondFactor) return leaveFor('/account');
  if (user.role === 'ops') return leaveFor('/admin/queues');
  await queryClient.prefetchQuery(featuresQuery);
  account = user;
  actAs(user.id);
  return user.prefs.language ?? school.language;
}
