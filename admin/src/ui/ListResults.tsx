/** The parts of a list page, inside react-admin's `ListBase`, which keeps filters and page in the address. */
import { Box, Button, Link as Anchor } from '@mui/material';
import { SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { FilterLiveForm, TextInput, useListContext, type RaRecord } from 'react-admin';
import { Link } from 'react-router';
import { common } from '../i18n/common.ts';
import type { Bound } from './fields.tsx';
import { Detail } from './page.tsx';
import { Pager } from './Pager.tsx';
import { EmptyState, ErrorState, LoadingState } from './states.tsx';
import { t } from './texts.ts';

/** A failure is shown in place of the list, so it needs no notification. */
export const QUIET_FAILURE = { onError: (): void => {} };

/** For a `DataTable` that fills a card, and for those of its columns that a phone does without. */
export const TABLE = { '& tr > :first-of-type': { pl: 2.5 }, '& tbody tr:last-of-type td': { border: 0 } };
export const WIDE_ONLY = { '@media (max-width: 699px)': { display: 'none' } };

/** Gives the props that tie a picker to a filter. */
export function useFilter(): (name: string) => Bound<string> {
  const { filterValues, setFilters } = useListContext();
  return (name) => ({
    value: String(filterValues[name] ?? ''),
    onChange: (value) => setFilters({ ...filterValues, [name]: value }),
  });
}

/** A search field if `searches` says what it finds, and inputs beside it whose `source` names a filter. */
export function FilterBar({ searches, children }: { searches?: string; children?: ReactNode }): ReactElement {
  const layout = {
    '& form': { display: 'contents' },
    '& form > *': { flex: '1 1 130px' },
    '& .ra-input-q': { flex: '2 1 220px' },
  };
  return (
    <Box role="search" sx={{ display: 'flex', flexWrap: 'wrap', gap: 1.5, mb: 2, ...layout }}>
      <FilterLiveForm debounce={200}>
        {searches && <TextInput source="q" label={common.search} placeholder={searches} />}
        {children}
      </FilterLiveForm>
    </Box>
  );
}

/** A row's name, as a link that the keyboard can reach. The row's own click must not follow it a second time. */
export function NameCell({
  to,
  name,
  details,
}: {
  to: string;
  name: string;
  details: (string | null)[];
}): ReactElement {
  return (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      <Anchor component={Link} to={to} sx={{ fontWeight: 600 }} onClick={(event) => event.stopPropagation()}>
        {name}
      </Anchor>
      <Detail parts={details} />
    </Box>
  );
}

interface ListResultsProps<Item> {
  failure: string;
  /** Like "No tutors found". */
  noMatch?: string;
  /** Shown when there is nothing at all. */
  empty: ReactElement;
  /** Its only filters are tabs, which cannot be cleared. */
  isTabbed?: boolean;
  /** Says "Page 1 of 1" too. */
  alwaysPaged?: boolean;
  children: (items: Item[]) => ReactNode;
}

export function ListResults<Item extends RaRecord>(props: ListResultsProps<Item>): ReactElement {
  const list = useListContext<Item>();
  const { data, total = 0, page, perPage, setPage } = list;
  if (list.error) return <ErrorState title={props.failure} onRetry={list.refetch} />;
  if (!data) return <LoadingState />;
  if (total > 0) {
    return (
      <>
        {props.children(data)}
        <Pager {...{ page, perPage, total, setPage }} always={props.alwaysPaged} />
      </>
    );
  }
  if (props.isTabbed || Object.keys(list.filterValues).length === 0) return props.empty;
  const clear = (
    <Button variant="outlined" onClick={() => list.setFilters({})}>
      {t.clearFilters}
    </Button>
  );
  return (
    <EmptyState title={props.noMatch ?? t.nothingFound} icon={SearchX} action={clear}>
      {t.adjustFilters}
    </EmptyState>
  );
}
