import type { List, PageQuery } from '@contract/fields.ts';
import type { MatchingView } from '@contract/proposals.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api, call } from '../api/client.ts';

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

export interface PoolList<Item> {
  query: UseQueryResult<List<Item>>;
  page: number;
  pages: number;
  setPage: (page: number) => void;
}

/** A paged list that is loaded again whenever matching has moved on. Other filters start again at the first page. */
export function usePoolList<Item>(
  name: string,
  filters: object,
  load: (paging: PageQuery) => Promise<List<Item>>,
): PoolList<Item> {
  const view = JSON.stringify(filters);
  const [chosen, choose] = useState({ view, page: 1 });
  const page = chosen.view === view ? chosen.page : 1;
  const query = useQuery({
    queryKey: [name, view, page],
    queryFn: () => load({ limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE }),
    placeholderData: keepPreviousData,
  });
  const pages = Math.max(1, Math.ceil((query.data?.total ?? 0) / PAGE_SIZE));
  if (query.data && page > pages) choose({ view, page: pages });

  const matching = useMatching();
  const { refetch } = query;
  useEffect(() => {
    if (matching) void refetch();
  }, [matching, refetch]);
  return { query, page, pages, setPage: (next) => choose({ view, page: next }) };
}
