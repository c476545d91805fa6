import type { List, PageQuery } from '@contract/fields.ts';
import { Button, Typography } from '@mui/material';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Row } from './page.tsx';
import { t } from './texts.ts';

interface PagerProps {
  /** From 1. */
  page: number;
  perPage: number;
  total: number;
  setPage: (page: number) => void;
  /** Shown for a single page too. */
  always?: boolean;
}

export function Pager({ page, perPage, total, setPage, always = false }: PagerProps): ReactElement | null {
  const pages = Math.max(1, Math.ceil(total / perPage));
  if (pages === 1 && page === 1 && !always) return null;
  return (
    <Row sx={{ justifyContent: 'space-between', px: 1.5, py: 1, borderTop: 1, borderColor: 'divider' }}>
      <Button disabled={page <= 1} onClick={() => setPage(page - 1)}>
        {t.previous}
      </Button>
      <Typography variant="body2" aria-live="polite" sx={{ color: 'text.secondary' }}>
        {t.pageOf(page, pages)}
      </Typography>
      <Button disabled={page >= pages} onClick={() => setPage(page + 1)}>
        {t.next}
      </Button>
    </Row>
  );
}

/** A list that is paged on the server, and starts again from its first page when `key` changes. */
export function usePagedQuery<Item>(
  key: unknown[],
  perPage: number,
  load: (page: PageQuery) => Promise<List<Item>>,
): { query: UseQueryResult<List<Item>>; pager: PagerProps } {
  const list = JSON.stringify(key);
  const [chosen, setChosen] = useState({ list, page: 1 });
  const page = chosen.list === list ? chosen.page : 1;
  const query = useQuery({
    queryKey: [...key, page],
    queryFn: () => load({ limit: perPage, offset: (page - 1) * perPage }),
    placeholderData: keepPreviousData,
  });
  const total = query.data?.total ?? 0;
  return { query, pager: { page, perPage, total, setPage: (next) => setChosen({ list, page: next }) } };
}
