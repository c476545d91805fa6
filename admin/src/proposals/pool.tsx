/** Lists that follow matching, which runs in the background. */
import type { MatchingView } from '@contract/proposals.ts';
import { Box, CircularProgress, Tab, Tabs } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { useListContext, type ListBaseProps } from 'react-admin';
import { Link, useLocation } from 'react-router';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { List } from '../ui/records.tsx';
import { t } from './texts.ts';

const WHILE_RUNNING_MS = 700;
const WHILE_IDLE_MS = 3000;

export function useMatching(): MatchingView | undefined {
  return useQuery({
    queryKey: ['matching'],
    queryFn: () => call(api.GET('/api/admin/matching')),
    refetchInterval: ({ state }) => (state.data?.isRunning ? WHILE_RUNNING_MS : WHILE_IDLE_MS),
  }).data;
}

function Reload(): null {
  const matching = useMatching();
  const { refetch } = useListContext();
  useEffect(() => {
    if (matching) void refetch();
  }, [matching, refetch]);
  return null;
}

/** It is loaded again whenever matching has moved on. */
export function PoolList({ children, ...list }: ListBaseProps): ReactElement {
  return (
    <List perPage={20} {...list}>
      <Reload />
      {children}
    </List>
  );
}

export function MatchingProgress(): ReactElement {
  const isRunning = useMatching()?.isRunning;
  return (
    <Box
      role="status"
      sx={{ display: 'flex', alignItems: 'center', gap: 1, color: 'text.secondary', typography: 'body2' }}
    >
      {isRunning && <CircularProgress size={14} aria-hidden />}
      {isRunning && t.updating}
    </Box>
  );
}

/** Each status has an address below `path`, and the filters go along. */
export function StatusTabs({
  path,
  status,
  labels,
}: {
  path: string;
  status: string;
  labels: Record<string, string>;
}): ReactElement {
  const { search } = useLocation();
  return (
    <Tabs value={status} aria-label={common.status} sx={{ mb: 2.5 }}>
      {Object.entries(labels).map(([value, label]) => (
        <Tab key={value} value={value} label={label} component={Link} to={`${path}/${value}${search}`} />
      ))}
    </Tabs>
  );
}
