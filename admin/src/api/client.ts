import type { paths } from '@contract/api.generated.ts';
import type { ProblemDetails } from '@contract/problem.ts';
import { QueryClient } from '@tanstack/react-query';
import createClient from 'openapi-fetch';
import { HttpError } from 'react-admin';

export const api = createClient<paths>();

/** The options of a request whose path holds an `{id}`. */
export function byId(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

/** The server refused, or failed. react-admin's forms show `body.errors` on their fields. */
export class ApiError extends HttpError {
  readonly code: string | undefined;
  readonly errors: Record<string, string>;

  constructor(status: number, body: unknown) {
    // A proxy in front of the server may answer with a page of its own.
    const problem: Partial<ProblemDetails> = typeof body === 'object' && body !== null ? body : {};
    super(problem.detail ?? `The server answered ${status}`, status, problem);
    Object.setPrototypeOf(this, ApiError.prototype);
    this.code = problem.code;
    this.errors = problem.errors ?? {};
  }
}

export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status < 500;
}

/** The server's reason for a refusal, or else the fallback. */
export function explain(error: unknown, fallback = 'Something went wrong. Please try again.'): string {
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
  throw new ApiError(response.status, error);
}
