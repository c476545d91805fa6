import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import type { MenuTab } from './menu.ts';

/** How much waits for staff behind these tabs. */
export function WaitingBadge({ tabs }: { tabs: MenuTab[] }): ReactElement | null {
  const counted = tabs.flatMap(({ counts }) => counts ?? []);
  const { data } = useQuery({
    queryKey: ['waiting'],
    queryFn: () => call(api.GET('/api/admin/to-tell/counts')),
    enabled: counted.length > 0,
    staleTime: 5000,
    refetchInterval: 15_000,
  });
  const total = counted.reduce((sum, name) => sum + (data?.[name] ?? 0), 0);
  if (total === 0) return null;
  return (
    <Box component="span" sx={{ ml: 0.75 }}>
      <StatusBadge tone="warning">{total}</StatusBadge>
    </Box>
  );
}
