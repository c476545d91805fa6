import type { ImportProgress } from '@contract/imports.ts';
import { Box, LinearProgress, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { STAGE_NAMES, t } from './texts.ts';
import type { Attempt } from './useImport.ts';

const POLL_MS = 600;

export function Working({ attempt: { file, progressId: id, dryRun } }: { attempt: Attempt }): ReactElement {
  const { data } = useQuery({
    queryKey: ['import-progress', id, dryRun],
    queryFn: () => call(api.GET('/api/admin/imports/progress/{id}', { params: { path: { id } } })),
    refetchInterval: POLL_MS,
  });
  // A finished import reads as waiting again while its report is still on the way.
  const [latest, setLatest] = useState<ImportProgress>({ stage: 'waiting', done: 0, total: 0 });
  if (data && data !== latest && data.stage !== 'waiting') setLatest(data);
  const percent = latest.total > 0 ? Math.round((100 * latest.done) / latest.total) : undefined;

  return (
    <Box sx={{ display: 'grid', gap: 1.5, py: 3 }}>
      <Typography role="status" sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
        {STAGE_NAMES[latest.stage]} {file.name}
        {percent === undefined ? '…' : `: ${percent}%`}
      </Typography>
      <LinearProgress
        aria-label={t.progress}
        variant={percent === undefined ? 'indeterminate' : 'determinate'}
        value={percent}
      />
      <Typography variant="body2" sx={{ color: 'text.secondary' }}>
        {dryRun ? t.notStoredYet : t.carriesOn}
      </Typography>
    </Box>
  );
}
