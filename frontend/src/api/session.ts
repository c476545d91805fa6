import type { Account, Prefs, ProfileBody } from '@contract/accounts.ts';
import type { PublicSettings } from '@contract/settings.ts';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useOutletContext } from 'react-router';
import { browserStore } from '../storage.ts';
import { api, call, queryClient, shownAccount } from './client.ts';
import { forgetAccountData, schoolQuery, sessionQuery } from './queries.ts';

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

export function switchAccount(account: Account | null): void {
  forgetAccountData();
  queryClient.setQueryData(sessionQuery.queryKey, account);
}

/** Chosen in this browser, and not yet stored with an account. */
export const unsavedPrefs = browserStore<Prefs>('localStorage', 'unsavedPrefs');

export async function saveProfile(body: ProfileBody): Promise<void> {
  queryClient.setQueryData(sessionQuery.queryKey, await call(api.PATCH('/api/me', { body })));
}

/** For a preference that has already taken effect here. A visitor's, or one whose save fails, waits for the next visit. */
export function rememberPrefs(chosen: Prefs): void {
  const prefs = { ...unsavedPrefs.read(), ...chosen };
  unsavedPrefs.write(prefs);
  if (shownAccount()) saveProfile({ prefs }).then(unsavedPrefs.clear, console.warn);
}
