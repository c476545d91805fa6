import type { Encoding } from '@contract/spreadsheets.ts';
import { Alert, AlertTitle, Box, Button, Stack, Typography } from '@mui/material';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { explain } from '../api/client.ts';
import { PageHeader, Panel, Row } from '../ui/page.tsx';
import { Candidates } from './Candidates.tsx';
import { countedChanges } from './changes.ts';
import { FileDrop } from './FileDrop.tsx';
import { Invitations } from './Invitations.tsx';
import { Preview } from './Preview.tsx';
import { refusalIn, useImport, type Importing } from './useImport.ts';
import { Working } from './Working.tsx';

const NO_ANSWER =
  'No answer came from the server. Choose the file again: rows that are already stored are never stored twice.';

function DownloadButton({ path, children }: { path: string; children: string }): ReactElement {
  return (
    <Button variant="outlined" href={`/api/admin/${path}`} download startIcon={<Download size={16} />}>
      {children}
    </Button>
  );
}

function Outcome({ attempt, report, error, preview }: Importing): ReactElement | null {
  if (!attempt) return null;
  if (report) {
    return (
      <Alert severity="success">
        <AlertTitle>Imported {attempt.file.name}</AlertTitle>
        {countedChanges(report.summary).join(', ') || 'Everything in it was already stored'}.
      </Alert>
    );
  }
  const { code, candidates } = refusalIn(error);
  if (!candidates) {
    return (
      <Alert severity="error">
        <AlertTitle>{attempt.file.name}</AlertTitle>
        {explain(error, NO_ANSWER)}
      </Alert>
    );
  }
  const isSheet = code === 'sheet_uncertain';
  return (
    <Candidates
      question={
        isSheet
          ? `${attempt.file.name} has several lists. Which sheet?`
          : `${attempt.file.name} does not say how its text is encoded. Which of these reads correctly?`
      }
      candidates={candidates}
      onChoose={(value) => preview(attempt.file, isSheet ? { sheet: value } : { encoding: value as Encoding })}
    />
  );
}

function Import(): ReactElement {
  const importing = useImport();
  const { attempt, report, isPending, preview } = importing;
  if (attempt && report && !report.isStored) {
    return (
      <Preview
        fileName={attempt.file.name}
        report={report}
        onEncoding={(encoding) => preview(attempt.file, { encoding })}
        onStore={importing.store}
        onCancel={importing.reset}
      />
    );
  }
  return (
    <Panel
      title="Import a spreadsheet"
      subtitle="One row per learner and course: Day and Time give a seat, Free times make a request."
      actions={<DownloadButton path="imports/template.csv">Template</DownloadButton>}
    >
      {attempt && isPending ? (
        <Working attempt={attempt} />
      ) : (
        <Stack spacing={2}>
          <Outcome {...importing} />
          <FileDrop onFile={preview} />
        </Stack>
      )}
    </Panel>
  );
}

export default function ImportPage(): ReactElement {
  return (
    <>
      <PageHeader
        title="Import & export"
        subtitle="Bring students, classes and free times in from a spreadsheet, or take them out."
      />
      <Stack spacing={2}>
        <Import />
        <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { md: '1fr 1fr' } }}>
          <Invitations />
          <Panel title="Export" subtitle="CSV that opens in Excel and imports again">
            <Typography sx={{ mb: 2 }}>For one class, use Export Members on its page.</Typography>
            <Row>
              <DownloadButton path="students.csv">Export Students</DownloadButton>
              <DownloadButton path="classes.csv">Export Classes</DownloadButton>
            </Row>
          </Panel>
        </Box>
      </Stack>
    </>
  );
}
