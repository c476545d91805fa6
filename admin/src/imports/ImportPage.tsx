import { Alert, AlertTitle, Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { DownloadButton } from '../ui/DownloadButton.tsx';
import { PageHeader, Panel, Row } from '../ui/page.tsx';
import { countedChanges } from './changes.ts';
import { FileDrop } from './FileDrop.tsx';
import { Invitations } from './Invitations.tsx';
import { ColumnsForm } from './Mapping.tsx';
import { Preview } from './Preview.tsx';
import { t } from './texts.ts';
import { Unread } from './Unread.tsx';
import { refusalIn, useImport, type Importing } from './useImport.ts';
import { Working } from './Working.tsx';

function Result({ attempt, report, error, choose, store }: Importing): ReactElement | null {
  if (!attempt) return null;
  const { name } = attempt.file;
  if (report) {
    const changes = countedChanges(report.summary).join(t.comma);
    return (
      <Alert severity="success">
        <AlertTitle>{t.imported(name)}</AlertTitle>
        {changes ? t.added(changes) : t.nothingNew}
      </Alert>
    );
  }
  const { columns } = refusalIn(error);
  return (
    <>
      <Unread name={name} error={error} onChoose={choose} onRetry={attempt.dryRun ? () => choose({}) : store} />
      {columns && <ColumnsForm columns={columns} onChoose={(chosen) => choose({ columns: chosen })} />}
    </>
  );
}

function Import(): ReactElement {
  const importing = useImport();
  const { attempt, report, isPending, preview } = importing;
  if (attempt && report && !report.isStored) return <Preview {...importing} attempt={attempt} report={report} />;
  return (
    <Panel
      title={t.importTitle}
      subtitle={t.importLead}
      actions={<DownloadButton path="/api/admin/imports/template.csv">{t.template}</DownloadButton>}
    >
      {attempt && isPending ? (
        <Working attempt={attempt} />
      ) : (
        <Stack spacing={2}>
          <Result {...importing} />
          <FileDrop onFile={preview} />
        </Stack>
      )}
    </Panel>
  );
}

export default function ImportPage(): ReactElement {
  return (
    <>
      <PageHeader title={t.title} subtitle={t.subtitle} />
      <Stack spacing={2}>
        <Import />
        <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { md: '1fr 1fr' } }}>
          <Invitations />
          <Panel title={t.exportTitle} subtitle={t.exportLead}>
            <Typography sx={{ mb: 2 }}>{t.exportOneClass}</Typography>
            <Row>
              <DownloadButton path="/api/admin/students.csv">{t.exportStudents}</DownloadButton>
              <DownloadButton path="/api/admin/classes.csv">{t.exportClasses}</DownloadButton>
            </Row>
          </Panel>
        </Box>
      </Stack>
    </>
  );
}
