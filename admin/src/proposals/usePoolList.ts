import type { List, PageQuery } from '@contract/fields.ts';
import type { MatchingView } from '@contract/proposals.ts';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, call } from '../api/client.ts';
import { usePagedQuery } from '../ui/paging.tsx';

const PAGE_SIZE = 20;
const WHILE_RUNNING_MS = 700;
const WHILE_IDLE_MS = 3000;

/** Matching runs in the background, so its state is polled. */
export function useMatching(): MatchingView | undefined {
  return useQuery({
    queryKey: ['matching'],
    queryFn: () => call(api.GET('/api/admin/matching')),
    refetchInterval: ({ state }) => (state.data?.isRunning ? WHILE_RUNNING_MS : WHILE_IDLE_MS),
  }).data;
}

export type PoolList<Item> = ReturnType<typeof usePagedQuery<Item>>;

/** A paged list that is loaded again whenever matching has moved on. */
export function usePoolList<Item>(key: unknown[], load: (paging: PageQuery) => Promise<List<Item>>): PoolList<Item> {
  const list = usePagedQuery(key, PAGE_SIZE, load);
  const matching = useMatching();
  const { refetch } = list.query;
  useEffect(() => {
    if (matching) void refetch();
  }, [matching, refetch]);
  return list;
}
