import { Alert } from '@mui/material';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { explain } from '../api/client.ts';
import { LoadingState } from '../ui/states.tsx';

/** An action's `dryRun`. It is never run again by itself, least of all once the action is done. */
export function useRehearsal<Outcome>(inputs: unknown[], rehearse?: () => Promise<Outcome>): UseQueryResult<Outcome> {
  return useQuery({
    queryKey: ['rehearsal', ...inputs],
    queryFn: rehearse ?? skipToken,
    staleTime: 'static',
    gcTime: 0,
  });
}

/** Shows what would happen, or why the server would refuse. */
export function Rehearsal<Outcome>(props: { of: UseQueryResult<Outcome>; children: (outcome: Outcome) => ReactNode }): ReactNode {
  const { data, error, isLoading } = props.of;
  if (error) return <Alert severity="error">{explain(error)}</Alert>;
  return data ? props.children(data) : isLoading && <LoadingState />;
}
