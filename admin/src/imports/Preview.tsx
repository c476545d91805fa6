import type { ImportReport } from '@contract/imports.ts';
import { ENCODINGS, ENCODING_NAMES, type Encoding } from '@contract/spreadsheets.ts';
import { Alert, Button, Stack, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { plural } from '../ui/format.ts';
import { Panel, Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { countedChanges } from './changes.ts';
import { PreviewRows } from './PreviewRows.tsx';

interface PreviewProps {
  fileName: string;
  report: ImportReport;
  onEncoding: (encoding: Encoding) => void;
  onStore: () => void;
  onCancel: () => void;
}

function Verdict({ summary: { rows, errors, unchanged } }: Pick<ImportReport, 'summary'>): ReactElement {
  if (errors > 0) {
    return (
      <Alert severity="error">
        {plural(errors, 'row has an error', 'rows have errors')}, so nothing is imported. Correct the file and choose it
        again.
      </Alert>
    );
  }
  if (unchanged === rows) return <Alert severity="info">Everything in this file is already stored.</Alert>;
  return <Alert severity="success">Ready to import. Nothing is stored yet, and importing emails nobody.</Alert>;
}

export function Preview({ fileName, report, onEncoding, onStore, onCancel }: PreviewProps): ReactElement {
  const { summary, encoding, sheet, ignoredColumns, rows } = report;
  const actions = (
    <>
      <Button variant="outlined" onClick={onCancel}>
        Choose Another File
      </Button>
      <Button variant="contained" disabled={summary.errors > 0 || summary.unchanged === summary.rows} onClick={onStore}>
        Import {plural(summary.rows, 'Row')}
      </Button>
    </>
  );
  return (
    <Panel title="Preview" subtitle={sheet ? `${fileName}, sheet ${sheet}` : fileName} actions={actions}>
      <Stack spacing={2}>
        <Verdict summary={summary} />
        {ignoredColumns.length > 0 && (
          <Alert role="note" severity="warning">
            These columns are not imported: {ignoredColumns.join(', ')}
          </Alert>
        )}
        <Row sx={{ justifyContent: 'space-between', gap: 2 }}>
          <Row sx={{ flex: '1 1 280px' }}>
            {countedChanges(summary).map((text) => (
              <StatusBadge key={text}>{text}</StatusBadge>
            ))}
            {summary.unchanged > 0 && <StatusBadge>{plural(summary.unchanged, 'row')} unchanged</StatusBadge>}
          </Row>
          {encoding && (
            <TextField
              select
              size="small"
              label="Encoding"
              value={encoding}
              slotProps={{ select: { native: true } }}
              sx={{ width: 260, m: 0 }}
              onChange={({ target }) => onEncoding(target.value as Encoding)}
            >
              {ENCODINGS.map((each) => (
                <option key={each} value={each}>
                  {ENCODING_NAMES[each]}
                </option>
              ))}
            </TextField>
          )}
        </Row>
        <PreviewRows rows={rows} />
      </Stack>
    </Panel>
  );
}
