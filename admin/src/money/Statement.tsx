import type { StatementColumns, StatementReport } from '@contract/bank.ts';
import { Alert, Checkbox, FormControl, FormControlLabel, FormLabel, Stack } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { api, call, formOf } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { FieldGrid, WIDE } from '../ui/fields.tsx';
import { optionsFrom, useSchoolTime } from '../ui/format.ts';
import { Detail } from '../ui/page.tsx';
import { Picker } from '../ui/pickers.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { PagedLines, Sum } from './parts.tsx';
import { COLUMN_NAMES, DATE_ORDER_NAMES, OUTCOME_NAMES, t } from './texts.ts';
import { INSET, UploadPanel } from './UploadPanel.tsx';

const OUTCOME_TONES = { matched: 'good', unmatched: 'warning', seen_before: 'neutral' } as const;

interface Props {
  report: StatementReport;
  choose: (columns: StatementColumns) => void;
}

/** The file is read again as soon as the three columns that it needs are chosen. */
function ColumnChoice({ report: { headings, columns: read }, choose }: Props): ReactElement {
  const [columns, setColumns] = useState(read);
  const options = headings.flatMap((label, place) => (label ? { value: String(place), label } : []));
  const details = columns.details ?? [];

  function change(changes: Partial<StatementColumns>): void {
    const { date, amount, ...chosen } = { ...columns, details, ...changes };
    setColumns({ date, amount, ...chosen });
    if (date !== undefined && amount !== undefined && chosen.details.length > 0) choose({ date, amount, ...chosen });
  }

  return (
    <FieldGrid>
      {optionsFrom(COLUMN_NAMES).map(({ value: part, label }) => (
        <Picker
          key={part}
          label={label}
          options={options}
          empty={part === 'date' || part === 'amount' ? undefined : common.none}
          value={columns[part]?.toString()}
          onChange={(place) => change({ [part]: place ? Number(place) : null })}
        />
      ))}
      <Picker
        label={t.dateOrder}
        options={optionsFrom(DATE_ORDER_NAMES)}
        value={columns.dateOrder}
        onChange={(dateOrder) => change({ dateOrder })}
      />
      <FormControl component="fieldset" sx={{ ...WIDE, display: 'block' }}>
        <FormLabel component="legend" sx={{ typography: 'body2' }}>
          {t.detailColumns}
        </FormLabel>
        {options.map(({ value, label }) => {
          const others = details.filter((place) => place !== Number(value));
          const toggle = (isOn: boolean): void =>
            change({ details: isOn ? [...others, Number(value)].sort((a, b) => a - b) : others });
          return (
            <FormControlLabel
              key={value}
              label={label}
              control={<Checkbox checked={others.length < details.length} onChange={(_event, isOn) => toggle(isOn)} />}
            />
          );
        })}
      </FormControl>
    </FieldGrid>
  );
}

function summaryOf({ lines }: StatementReport): string {
  const count = (wanted: string): number => lines.filter(({ outcome }) => outcome === wanted).length;
  return t.statementSummary(count('matched'), count('unmatched'), count('seen_before'));
}

function Deposits({ report, choose }: Props): ReactElement {
  const { date } = useSchoolTime();
  return (
    <>
      <Stack spacing={2} sx={INSET}>
        <ColumnChoice report={report} choose={choose} />
        <Alert severity={report.problem ? 'error' : 'info'}>{report.problem ?? summaryOf(report)}</Alert>
      </Stack>
      <PagedLines items={report.lines}>
        {(line) => (
          <Sum cents={line.amount}>
            <StatusBadge tone={OUTCOME_TONES[line.outcome]}>{OUTCOME_NAMES[line.outcome]}</StatusBadge>{' '}
            {line.accountName}
            <Detail parts={[date(line.date), line.details]} />
          </Sum>
        )}
      </PagedLines>
    </>
  );
}

export function Statement(): ReactElement {
  return (
    <UploadPanel<StatementReport, StatementColumns>
      title={t.statement}
      subtitle={t.statementLead}
      send={({ file, query, choices }) => {
        const bodySerializer = formOf({ columns: choices && JSON.stringify(choices), file });
        return call(api.POST('/api/admin/bank-statements', { params: { query }, body: { file: '' }, bodySerializer }));
      }}
      preview={(report, choose) => <Deposits report={report} choose={choose} />}
      canStore={({ lines }) => lines.some(({ outcome }) => outcome !== 'seen_before')}
      success={summaryOf}
    />
  );
}
