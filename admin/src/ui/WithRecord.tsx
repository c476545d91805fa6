import { Button, Card } from '@mui/material';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Fragment, type ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { isRefusal } from '../api/client.ts';
import { ErrorState, LoadingState } from './states.tsx';

interface WithRecordProps<Item> {
  /** Like "tutor". */
  noun: string;
  back: { to: string; label: string };
  load: (id: string) => Promise<Item>;
  /** `show` puts the server's answer to a save on screen at once. */
  children: (item: Item, show: (saved: Item) => void) => ReactElement;
}

/** Loads the record that the route's `:id` names. It is not reloaded behind a form, which would hide a clash of edits. */
export function WithRecord<Item>({ noun, back, load, children }: WithRecordProps<Item>): ReactElement {
  const { id = '' } = useParams();
  const queryClient = useQueryClient();
  const queryKey = ['record', noun, id];
  const { data, error, refetch } = useQuery({
    queryKey,
    queryFn: () => load(id),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  if (data) return <Fragment key={id}>{children(data, (saved) => queryClient.setQueryData(queryKey, saved))}</Fragment>;
  if (!error) return <LoadingState />;
  const leave = (
    <Button variant="contained" component={Link} to={back.to}>
      {back.label}
    </Button>
  );
  return (
    <Card>
      {isRefusal(error) ? (
        <ErrorState title={`This ${noun} was not found`} action={leave} />
      ) : (
        <ErrorState title={`Failed to load this ${noun}`} onRetry={refetch} action={leave} />
      )}
    </Card>
  );
}
