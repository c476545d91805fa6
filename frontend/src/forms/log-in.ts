import type { Account, LoginBody } from '@contract/accounts.ts';
import { api, call, isRefusal } from '../api/client.ts';
import { textStore } from '../storage.ts';

const unansweredFor = textStore('sessionStorage', 'unansweredSignUp');

export function logIn({ email, password, code }: LoginBody): Promise<Account> {
  return call(api.POST('/api/auth/login', { body: { email, password, code } }));
}

/** Makes an account. If an earlier try lost its reply, that one may have made it, and logging in finishes the job. */
export async function signUp(login: LoginBody, send: () => Promise<Account>): Promise<Account> {
  const isRepeat = unansweredFor.read() === login.email;
  unansweredFor.write(login.email);
  try {
    const account = await send();
    unansweredFor.clear();
    return account;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (isRepeat) return logIn(login).catch(() => Promise.reject(error));
    unansweredFor.clear();
    throw error;
  }
}
