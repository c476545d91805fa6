import { Tab, Tabs } from '@mui/material';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { t } from './texts.ts';

/** The filters of a list of dated things, which starts from the one that is nearest to now. */
export const COMING = { hasEnded: 'false', order: 'asc' };
export const PAST = { hasEnded: 'true', order: 'desc' };

export function useIsPast(): boolean {
  return useListContext().filterValues.hasEnded === PAST.hasEnded;
}

export function TenseTabs(): ReactElement {
  const { setFilters } = useListContext();
  return (
    <Tabs
      value={useIsPast() ? PAST : COMING}
      onChange={(_event, tense) => setFilters(tense)}
      sx={{ px: 1, mb: '-1px' }}
    >
      <Tab label={t.coming} value={COMING} />
      <Tab label={t.past} value={PAST} />
    </Tabs>
  );
}
