import type { AdminClass } from '@contract/classes.ts';
import { Button, useMediaQuery } from '@mui/material';
import { LayoutGrid, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { ListBase, useListContext } from 'react-admin';
import { Link } from 'react-router';
import { plural } from '../ui/format.ts';
import { Panel } from '../ui/page.tsx';
import { Pager } from '../ui/paging.tsx';
import { EmptyState, ErrorState, LoadingState } from '../ui/states.tsx';
import { ClassFilters } from './ClassFilters.tsx';
import { ClassCards, ClassTable } from './ClassTable.tsx';

function Results(): ReactElement {
  const {
    data,
    total = 0,
    error,
    refetch,
    page,
    perPage,
    setPage,
    filterValues,
    setFilters,
  } = useListContext<AdminClass>();
  const isWide = useMediaQuery('(min-width: 1100px)', { noSsr: true });

  if (error) return <ErrorState title="Failed to load classes" onRetry={refetch} />;
  if (!data) return <LoadingState />;
  if (total === 0 && Object.keys(filterValues).length > 0) {
    const clear = (
      <Button variant="outlined" onClick={() => setFilters({})}>
        Clear Filters
      </Button>
    );
    return (
      <EmptyState title="No classes found" icon={SearchX} action={clear}>
        Try adjusting your filters
      </EmptyState>
    );
  }
  if (total === 0) {
    const starts = (
      <>
        <Button variant="contained" component={Link} to="/create-class">
          Create your first class
        </Button>
        <Button variant="outlined" component={Link} to="/import">
          Import a spreadsheet
        </Button>
      </>
    );
    return (
      <EmptyState title="No classes yet" icon={LayoutGrid} action={starts}>
        Create one, bring in your timetable, or let students give their free times and wait for a proposal.
      </EmptyState>
    );
  }
  return (
    <>
      {isWide ? <ClassTable /> : <ClassCards classes={data} />}
      <Pager {...{ page, perPage, total, setPage }} always />
    </>
  );
}

function ClassPanel(): ReactElement {
  const { total } = useListContext();
  return (
    <Panel title="Classes" subtitle={total ? plural(total, 'class', 'classes') : undefined} flush>
      <ClassFilters />
      <Results />
    </Panel>
  );
}

/** A failure is shown in place of the table, so it needs no notification. */
const QUERY_OPTIONS = { onError: () => {} };

export function ClassList(): ReactElement {
  return (
    <ListBase resource="classes" perPage={25} sort={{ field: 'schedule', order: 'ASC' }} queryOptions={QUERY_OPTIONS}>
      <ClassPanel />
    </ListBase>
  );
}
