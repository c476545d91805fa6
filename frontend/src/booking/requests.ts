import type { MyRequest } from '@contract/availability.ts';
import { LIMITS } from '@contract/limits.ts';
import { queryOptions } from '@tanstack/react-query';
import { api, call } from '../api/client.ts';

export const requestsQuery = queryOptions({
  queryKey: ['me', 'requests'],
  queryFn: async () =>
    (await call(api.GET('/api/me/availability', { params: { query: { limit: LIMITS.pageSize } } }))).items,
});

/** Without an offer or a seat yet. */
export function isWaiting({ status }: MyRequest): boolean {
  return status === 'waiting' || status === 'paused';
}
