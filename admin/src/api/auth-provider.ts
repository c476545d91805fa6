import type { Account } from '@contract/accounts.ts';
import type { AuthProvider } from 'react-admin';
import { api, call, leaveFor, leaveForLogin } from './client.ts';

async function loadAdmin(): Promise<Account> {
  const { user } = await call(api.GET('/api/auth/session')).catch(() => leaveFor('/classes'));
  if (!user) return leaveForLogin();
  if (user.role === 'admin') return user;
  return leaveFor(user.role === 'ops' ? '/admin/queues' : '/classes');
}

/** Asked once per page load: the server checks the role again on every request. */
const admin = loadAdmin();

/** Logging in happens on the student site, which sends the browser back here. */
export const authProvider: AuthProvider = {
  login: leaveForLogin,
  async logout() {
    // Leaves even if the call fails, and the class list then shows who is logged in.
    await api.POST('/api/auth/logout').catch(() => undefined);
    return leaveFor('/classes');
  },
  async checkAuth() {
    await admin;
  },
  // `call` has already dealt with a 401, and no other error ends a login.
  checkError: () => Promise.resolve(),
  async getIdentity() {
    const { id, name, email } = await admin;
    return { id, fullName: name, email };
  },
};
