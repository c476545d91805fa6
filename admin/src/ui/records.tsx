/** react-admin's `ListBase`, `ShowBase` and `EditBase`, with the console's loading and error states. */
import { Button, Card } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { EditBase, ListBase, ShowBase, type ListBaseProps, type RaRecord } from 'react-admin';
import { Link } from 'react-router';
import { isRefusal } from '../api/client.ts';
import { QUIET_FAILURE } from './ListResults.tsx';
import { ErrorState, LoadingState } from './states.tsx';
import { t } from './texts.ts';

/** A list inside a page about something else passes `disableSyncWithLocation`. */
export function List<Item extends RaRecord>({ queryOptions, ...props }: ListBaseProps<Item>): ReactElement {
  return (
    <ListBase<Item> perPage={25} storeKey={false} queryOptions={{ ...QUIET_FAILURE, ...queryOptions }} {...props} />
  );
}

interface RecordProps<Item> {
  resource: string;
  /** The route's `:id` if left out. */
  id?: string;
  /** Where to go when the record cannot be shown. */
  back?: { to: string; label: string };
  errorTitle?: string;
  /** Like "Class not found". */
  missing?: string;
  refetchInterval?: number;
  children: ReactNode | ((record: Item) => ReactNode);
}

/** With a `meta` of its own, a page never starts from a list's row, which may hold less than the record. */
const WHOLE = { meta: { isWhole: true } };

export function BackButton({ to, label }: { to: string; label: string }): ReactElement {
  return (
    <Button variant="contained" component={Link} to={to}>
      {label}
    </Button>
  );
}

function stateOf<Item>(
  { record, error, refetch }: { record?: Item; error?: unknown; refetch: () => unknown },
  { back, errorTitle, missing = t.notFound, children }: RecordProps<Item>,
): ReactNode {
  // A refusal outweighs an earlier copy: a colleague may have deleted the record since.
  if (record && !isRefusal(error)) return typeof children === 'function' ? children(record) : children;
  if (!error) return <LoadingState />;
  const leave = back && <BackButton {...back} />;
  const reason = isRefusal(error) ? missing : t.notLoaded;
  return (
    <Card>
      <ErrorState title={errorTitle ?? reason} onRetry={isRefusal(error) ? undefined : refetch} action={leave}>
        {errorTitle && reason}
      </ErrorState>
    </Card>
  );
}

export function Show<Item extends RaRecord>(props: RecordProps<Item>): ReactElement {
  return (
    <ShowBase<Item>
      resource={props.resource}
      id={props.id}
      queryOptions={{ ...QUIET_FAILURE, ...WHOLE, refetchInterval: props.refetchInterval }}
      render={(state) => stateOf(state, props)}
    />
  );
}

/** Pessimistic, or a refused edit would first look saved. */
export function Edit<Item extends RaRecord>(props: RecordProps<Item>): ReactElement {
  return (
    <EditBase<Item>
      resource={props.resource}
      id={props.id}
      mutationMode="pessimistic"
      queryOptions={{ ...QUIET_FAILURE, ...WHOLE }}
      mutationOptions={WHOLE}
      render={(state) => stateOf(state, props)}
    />
  );
}
