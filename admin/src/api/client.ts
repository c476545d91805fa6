import type { paths } from '@contract/api.generated.ts';
import type { ProblemDetails } from '@contract/problem.ts';
import { watchTouches } from '@contract/unattended.ts';
import { QueryClient } from '@tanstack/react-query';
import createClient from 'openapi-fetch';
import { common } from '../i18n/common.ts';
import { currentLocale } from '../i18n/texts.ts';
import { sendOnce } from './idempotency.ts';

let accountId: string | undefined;

/** From now on, the server refuses changes if another tab has logged in as someone else. */
export function actAs(id: string): void {
  accountId = id;
}

const markIfUnattended = watchTouches(globalThis);

/** Every request goes through here, so that the server words its answer in the console's language. */
export function send(request: Request): Promise<Response> {
  request.headers.set('Hoiban-Language', currentLocale());
  markIfUnattended(request.headers);
  const changesNothing = request.method === 'GET' || new URL(request.url).searchParams.get('dryRun') === 'true';
  if (changesNothing) return fetch(request);
  if (accountId) request.headers.set('Hoiban-Account', accountId);
  return sendOnce(request);
}

export const api = createClient<paths>({ fetch: send });

/** The options of a request whose path holds an `{id}`. */
export function byId<Query = undefined>(
  id: string,
  query?: Query,
): { params: { path: { id: string }; query?: Query } } {
  return { params: { path: { id }, query } };
}

/** The server refused, or failed. It has the shape of react-admin's `HttpError`, whose `body.errors` go to fields. */
export class ApiError extends Error {
  readonly status: number;
  readonly body: Partial<ProblemDetails>;
  readonly code: string | undefined;
  readonly errors: Record<string, string>;

  constructor(status: number, body: unknown) {
    // A proxy in front of the server may answer with a page of its own.
    const problem: Partial<ProblemDetails> = typeof body === 'object' && body !== null ? body : {};
    super(problem.detail ?? common.failed);
    this.status = status;
    this.body = problem;
    this.code = problem.code;
    this.errors = problem.errors ?? {};
  }
}

export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status < 500;
}

/** The server's reason for a refusal, or else the fallback. */
export function explain(error: unknown, fallback = common.failed): string {
  return isRefusal(error) ? error.message : fallback;
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // `always`: offline, a request fails and says so instead of waiting in silence.
    queries: { networkMode: 'always', retry: (count, error) => count < 1 && !isRefusal(error) },
    mutations: { networkMode: 'always' },
  },
});

/** Loads a page outside the console. Never settles, so that nothing is drawn meanwhile. */
export function leaveFor(path: string): Promise<never> {
  window.location.replace(path);
  return new Promise(() => {});
}

export function leaveForLogin(): Promise<never> {
  const { pathname, search } = window.location;
  return leaveFor(`/login?returnTo=${encodeURIComponent(pathname + search)}`);
}

/** The body of a successful answer. Only a 401 sends the browser to log in. */
export async function call<Data>(
  request: Promise<{ data?: Data; error?: unknown; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await request;
  if (response.ok) return data as Data;
  if (response.status === 401) return leaveForLogin();
  const refusal = new ApiError(response.status, error);
  if (refusal.code === 'second_factor_setup_required') return leaveFor('/account');
  throw refusal;
}

/** Saves a file under the name that the server gives it. */
export async function download(path: string): Promise<void> {
  const response = await send(new Request(path));
  if (response.status === 401) return leaveForLogin();
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => undefined));
  const disposition = response.headers.get('content-disposition') ?? '';
  const encodedName = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  const link = document.createElement('a');
  link.download = encodedName ? decodeURIComponent(encodedName) : (/filename="(.+?)"/.exec(disposition)?.[1] ?? '');
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A `bodySerializer` that sends these parts in place of the body. */
export function formOf(parts: Record<string, string | Blob | undefined>): () => FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(parts)) if (value) form.set(name, value);
  return () => form;
}
