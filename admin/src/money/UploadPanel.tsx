import { type FileQuery, MOST_MONEY_ROWS } from '@contract/bank.ts';
import { Alert, Box, Button, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { queryClient } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { FileDrop } from '../imports/FileDrop.tsx';
import { Unread } from '../imports/Unread.tsx';
import { copyOf } from '../imports/useImport.ts';
import { Panel } from '../ui/page.tsx';
import type { DryRun } from '../ui/Preview.tsx';
import { LoadingState } from '../ui/states.tsx';
import { t } from './texts.ts';

export interface Upload<Choices> {
  file: File;
  query: DryRun & Pick<FileQuery, 'encoding' | 'sheet'>;
  choices?: Choices;
}

interface UploadPanelProps<Report, Choices> {
  title: string;
  subtitle: string;
  send: (upload: Upload<Choices>) => Promise<Report>;
  preview: (report: Report, choose: (choices: Choices) => void) => ReactNode;
  canStore: (report: Report) => boolean;
  success: (report: Report) => string;
}

/** A spreadsheet, shown as the server reads it before it is stored. */
export function UploadPanel<Report, Choices = never>(props: UploadPanelProps<Report, Choices>): ReactElement {
  const { title, subtitle, send, preview, canStore, success } = props;
  const [last, setLast] = useState<{ upload: Upload<Choices>; report: Report }>();
  const { mutate, variables, error, isPending, reset } = useMutation({
    async mutationFn(given: Upload<Choices>) {
      const upload = { ...given, file: await copyOf(given.file) };
      setLast({ upload, report: await send(upload) });
    },
    onSettled: (_nothing, _error, { query }) => void (query.dryRun === 'false' && queryClient.invalidateQueries()),
  });
  const isStored = last?.upload.query.dryRun === 'false';

  function cancel(): void {
    setLast(undefined);
    reset();
  }

  function start(file: File): void {
    setLast(undefined);
    mutate({ file, query: { dryRun: 'true' } });
  }

  const failure = error && variables && (
    <Unread
      name={variables.file.name}
      error={error}
      onChoose={(choice) => mutate({ ...variables, query: { ...variables.query, ...choice } })}
      onRetry={() => mutate(variables)}
    />
  );
  if (!last || isStored) {
    return (
      <Panel title={title} subtitle={subtitle}>
        <Stack spacing={2}>
          {last && <Alert severity="success">{success(last.report)}</Alert>}
          {failure}
          {isPending ? <LoadingState /> : <FileDrop mostRows={MOST_MONEY_ROWS} onFile={start} />}
        </Stack>
      </Panel>
    );
  }
  const { upload, report } = last;
  const actions = (
    <>
      <Button color="secondary" disabled={isPending} onClick={cancel}>
        {common.cancel}
      </Button>
      <Button
        variant="contained"
        disabled={isPending || !canStore(report)}
        onClick={() => mutate({ ...upload, query: { ...upload.query, dryRun: 'false' } })}
      >
        {t.store}
      </Button>
    </>
  );
  return (
    <Panel flush title={title} subtitle={t.notStoredYet(upload.file.name)} actions={actions}>
      {failure && <Box sx={INSET}>{failure}</Box>}
      {preview(report, (choices) => mutate({ ...upload, choices }))}
    </Panel>
  );
}

export const INSET = { px: { xs: 2, sm: 2.5 }, pb: 2 };
