import type { paths } from '@contract/api.generated.ts';
import type { ProblemDetails } from '@contract/problem.ts';
import { QueryClient } from '@tanstack/react-query';
import createClient from 'openapi-fetch';

export const api = createClient<paths>();

/** The server refused, or failed. */
export class ApiError extends Error {
  readonly status: number;
  readonly problem: Partial<ProblemDetails>;

  constructor(status: number, body: unknown) {
    super(`The server answered ${status}`);
    this.status = status;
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

/** The body of a successful answer. */
export async function call<Data>(
  request: Promise<{ data?: Data; error?: unknown; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await request;
  if (response.ok) return data as Data;
  const failure = new ApiError(response.status, error);
  if (failure.status === 401) queryClient.setQueryData(SESSION_KEY, null);
  throw failure;
}
