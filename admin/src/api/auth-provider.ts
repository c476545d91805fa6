import type { AuthProvider } from 'react-admin';
import { isAllowed } from './access.ts';
import { api, leaveFor, leaveForLogin } from './client.ts';
import { currentAccount } from './session.ts';

/** For lists of things, where react-admin's `useCanAccess` and `CanAccess` would ask once each. */
export function can(action: string, resource: string): boolean {
  return isAllowed(currentAccount().role, resource, action);
}

/** Logging in happens on the student site, which sends the browser back here. */
export const authProvider: AuthProvider = {
  login: leaveForLogin,
  async logout() {
    // Leaves even if the call fails, and the class list then shows who is logged in.
    await api.POST('/api/auth/logout').catch(() => undefined);
    return leaveFor('/classes');
  },
  // The console is drawn only for an open session, and `call` deals with a 401.
  checkAuth: () => Promise.resolve(),
  checkError: () => Promise.resolve(),
  canAccess: async ({ action, resource }) => can(action, resource),
  async getIdentity() {
    const { id, name } = currentAccount();
    return { id, fullName: name };
  },
};
