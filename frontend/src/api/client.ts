import type { Account } from '@contract/accounts.ts';
import type { paths } from '@contract/api.generated.ts';
import type { ProblemDetails } from '@contract/problem.ts';
import { watchTouches } from '@contract/unattended.ts';
import { QueryClient } from '@tanstack/react-query';
import createClient from 'openapi-fetch';
import { textStore } from '../storage.ts';

/** The server refused, or failed. */
export class ApiError extends Error {
  readonly status: number;
  readonly problem: Partial<ProblemDetails>;
  readonly retryAfterSeconds: number;

  constructor({ status, headers }: Response, body: unknown) {
    super(`The server answered ${status}`);
    this.status = status;
    this.retryAfterSeconds = Number(headers.get('retry-after'));
    // A proxy in front of the server may answer with a page of its own.
    this.problem = typeof body === 'object' && body !== null ? body : {};
  }
}

export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status < 500;
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // `always`: offline, a request fails and says so instead of waiting in silence.
    queries: { staleTime: 10_000, networkMode: 'always', retry: (count, error) => count < 1 && !isRefusal(error) },
    mutations: { networkMode: 'always' },
  },
});

export const SESSION_KEY = ['session'];

/** The account that the page shows. Another tab may have logged in as someone else since. */
export function shownAccount(): Account | null | undefined {
  return queryClient.getQueryData(SESSION_KEY);
}

/** It lasts until a write is answered, so a form that is sent again after a lost reply, or a reload, is done once. */
const writeKey = textStore('sessionStorage', 'idempotencyKey');

const markIfUnattended = watchTouches(globalThis);

export const api = createClient<paths>();

api.use({
  onRequest({ request: { method, headers }, schemaPath }) {
    if (method === 'GET') return markIfUnattended(headers);
    const key = writeKey.read() ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
    writeKey.write(key);
    headers.set('Idempotency-Key', key);
    headers.set('Hoiban-Language', document.documentElement.lang);
    const account = shownAccount();
    if (account && !schemaPath.startsWith('/api/auth/')) headers.set('Hoiban-Account', account.id);
  },
  onResponse({ request, response }) {
    if (request.method !== 'GET' && response.status < 500) writeKey.clear();
  },
});

/** The body of a successful answer. */
export async function call<Data>(
  request: Promise<{ data?: Data; error?: unknown; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await request;
  if (response.ok) return data as Data;
  const failure = new ApiError(response, error);
  if (failure.status === 401) queryClient.setQueryData(SESSION_KEY, null);
  if (failure.problem.code === 'account_switched') await queryClient.invalidateQueries({ queryKey: SESSION_KEY });
  throw failure;
}
