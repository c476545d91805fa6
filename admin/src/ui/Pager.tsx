import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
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
