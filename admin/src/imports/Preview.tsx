import type { ImportReport } from '@contract/imports.ts';
import { ENCODINGS, ENCODING_NAMES } from '@contract/spreadsheets.ts';
import { translated } from '@contract/wording.ts';
import { Alert, Button, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { currentLocale } from '../i18n/texts.ts';
import { Panel, Row } from '../ui/page.tsx';
import { Picker } from '../ui/pickers.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { countedChanges } from './changes.ts';
import { ColumnsForm, MappedValues, ValuesForm } from './Mapping.tsx';
import { PreviewRows } from './PreviewRows.tsx';
import { t } from './texts.ts';
import type { Attempt, Importing } from './useImport.ts';

const ENCODING_OPTIONS = ENCODINGS.map((value) => ({
  value,
  label: translated(ENCODING_NAMES[value], currentLocale()),
}));

type PreviewProps = Pick<Importing, 'choose' | 'store' | 'reset'> & { attempt: Attempt; report: ImportReport };

function Verdict({ summary: { errors, unchanged }, rows }: Pick<ImportReport, 'summary' | 'rows'>): ReactElement {
  if (errors > 0) return <Alert severity="error">{t.hasErrors(errors)}</Alert>;
  const noted = rows.filter(({ notes }) => notes.length > 0).length;
  return (
    <>
      {unchanged === rows.length ? (
        <Alert severity="info">{t.nothingNew}</Alert>
      ) : (
        <Alert severity="success">{t.ready}</Alert>
      )}
      {noted > 0 && <Alert severity="warning">{t.hasNotes(noted)}</Alert>}
    </>
  );
}

export function Preview({ attempt: { file, choices }, report, choose, store, reset }: PreviewProps): ReactElement {
  const { summary, encoding, sheet, columns, ignoredColumns, unknownValues, rows } = report;
  const { values = [] } = choices;
  const [showsColumns, setShowsColumns] = useState(false);
  const actions = (
    <>
      <Button variant="outlined" onClick={reset}>
        {t.chooseAnother}
      </Button>
      <Button variant="contained" disabled={summary.errors > 0 || summary.unchanged === summary.rows} onClick={store}>
        {t.importRows(summary.rows)}
      </Button>
    </>
  );
  return (
    <Panel title={t.preview} subtitle={sheet ? t.sheetOf(file.name, sheet) : file.name} actions={actions}>
      <Stack spacing={2}>
        <Verdict summary={summary} rows={rows} />
        {unknownValues.length > 0 && (
          <ValuesForm unknown={unknownValues} onChoose={(more) => choose({ values: [...values, ...more] })} />
        )}
        {values.length > 0 && <MappedValues values={values} onChange={(left) => choose({ values: left })} />}
        {ignoredColumns.length > 0 && (
          <Alert role="note" severity="warning">
            {t.ignored(ignoredColumns.join(t.comma))}
          </Alert>
        )}
        <Row sx={{ justifyContent: 'space-between', gap: 2 }}>
          <Row sx={{ flex: '1 1 280px' }}>
            {countedChanges(summary).map((text) => (
              <StatusBadge key={text}>{text}</StatusBadge>
            ))}
            {summary.unchanged > 0 && <StatusBadge>{t.unchanged(summary.unchanged)}</StatusBadge>}
          </Row>
          <Button variant="outlined" aria-expanded={showsColumns} onClick={() => setShowsColumns(!showsColumns)}>
            {t.changeColumns}
          </Button>
          {encoding && (
            <Picker
              label={t.encoding}
              options={ENCODING_OPTIONS}
              value={encoding}
              onChange={(chosen) => choose({ encoding: chosen })}
              sx={{ width: 260 }}
            />
          )}
        </Row>
        {showsColumns && <ColumnsForm columns={columns} onChoose={(chosen) => choose({ columns: chosen })} />}
        <PreviewRows rows={rows} />
      </Stack>
    </Panel>
  );
}
