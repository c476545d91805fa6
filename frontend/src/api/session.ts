import type { Account, ProfileBody } from '@contract/accounts.ts';
import type { PublicSettings } from '@contract/settings.ts';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useOutletContext } from 'react-router';
import { api, call, queryClient } from './client.ts';
import { schoolQuery, sessionQuery } from './queries.ts';

export function useSchool(): PublicSettings {
  return useSuspenseQuery(schoolQuery).data;
}

/** Null for a visitor. */
export function useSession(): Account | null {
  return useSuspenseQuery(sessionQuery).data;
}

/** For pages behind `RequireAccount`. */
export function useAccount(): Account {
  return useOutletContext();
}

/** Nothing that was loaded for one person may be shown to the next. */
export function switchAccount(account: Account | null): void {
  for (const key of ['me', 'classes']) queryClient.removeQueries({ queryKey: [key] });
  queryClient.setQueryData(sessionQuery.queryKey, account);
}

export async function saveProfile(body: ProfileBody): Promise<void> {
  queryClient.setQueryData(sessionQuery.queryKey, await call(api.PATCH('/api/me', { body })));
}

/** For a preference that has already taken effect in this browser, where a failed save is not worth an alarm. */
export function rememberPrefs(prefs: ProfileBody['prefs']): void {
  if (queryClient.getQueryData(sessionQuery.queryKey)) saveProfile({ prefs }).catch(console.warn);
}
