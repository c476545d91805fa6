import type { FileColumn, ImportMapping, UnknownValue } from '@contract/imports.ts';
import type { Column } from '@contract/spreadsheets.ts';
import { Button, Stack, Typography } from '@mui/material';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Form, TextInput } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { classTypeName } from '../i18n/names.ts';
import { FieldGrid } from '../ui/fields.tsx';
import { optionsFrom } from '../ui/format.ts';
import { SelectInput } from '../ui/inputs.tsx';
import { Row } from '../ui/page.tsx';
import { COLUMN_LABELS, t } from './texts.ts';

type Values = NonNullable<ImportMapping['values']>;

/** The server reads a dash as an empty cell. */
const EMPTY = '-';

interface AnswersProps {
  lead: string;
  confirmLabel: string;
  answers: string[];
  onSubmit: (answers: string[]) => void;
  children: ReactNode;
}

/** A question for each column or value. The inputs' sources are `answers.0`, `answers.1` and so on. */
function Answers({ lead, confirmLabel, answers, onSubmit, children }: AnswersProps): ReactElement {
  return (
    <Form defaultValues={{ answers }} onSubmit={(values: FieldValues) => onSubmit(values.answers)}>
      <Stack spacing={1.5} sx={{ p: 2, border: 1, borderColor: 'divider', borderRadius: 2 }}>
        <Typography>{lead}</Typography>
        <FieldGrid>{children}</FieldGrid>
        <Button type="submit" variant="contained" sx={{ alignSelf: 'start' }}>
          {confirmLabel}
        </Button>
      </Stack>
    </Form>
  );
}

export function ColumnsForm({
  columns,
  onChoose,
}: {
  columns: FileColumn[];
  onChoose: (columns: (Column | null)[]) => void;
}): ReactElement {
  return (
    <Answers
      lead={t.columnsLead}
      confirmLabel={t.useColumns}
      answers={columns.map(({ column }) => column ?? '')}
      onSubmit={(answers) => onChoose(answers.map((answer) => (answer as Column) || null))}
    >
      {columns.map(
        ({ heading, sample }, index) =>
          (heading || sample) && (
            <SelectInput
              key={index}
              source={`answers.${index}`}
              label={heading || t.column(index + 1)}
              helperText={sample}
              empty={t.notImported}
              options={optionsFrom(COLUMN_LABELS)}
            />
          ),
      )}
    </Answers>
  );
}

export function ValuesForm({
  unknown,
  onChoose,
}: {
  unknown: UnknownValue[];
  onChoose: (values: Values) => void;
}): ReactElement {
  const choose = (answers: string[]): void =>
    onChoose(
      unknown
        .map(({ column, value }, index) => ({ column, from: value, to: answers[index] ?? '' }))
        .filter(({ to }) => to),
    );
  return (
    <Answers lead={t.valuesLead} confirmLabel={t.useValues} answers={unknown.map(() => '')} onSubmit={choose}>
      {unknown.map(({ column, value, rows, choices }, index) => {
        const label = t.value(COLUMN_LABELS[column], value);
        const input = { source: `answers.${index}`, helperText: t.inRows(rows) };
        const options = [
          ...choices.map((choice) => ({ value: choice, label: classTypeName(choice) })),
          { value: EMPTY, label: t.emptyCell },
        ];
        return choices.length > 0 ? (
          <SelectInput key={label} {...input} label={label} empty={t.notChosen} options={options} />
        ) : (
          <TextInput key={label} {...input} label={<span>{label}</span>} />
        );
      })}
    </Answers>
  );
}

export function MappedValues({
  values,
  onChange,
}: {
  values: Values;
  onChange: (values: Values) => void;
}): ReactElement {
  return (
    <Row>
      {values.map((mapped) => {
        const label = `${t.value(COLUMN_LABELS[mapped.column], mapped.from)} → ${mapped.to === EMPTY ? t.emptyCell : classTypeName(mapped.to)}`;
        return (
          <Button
            key={label}
            size="small"
            variant="outlined"
            endIcon={<X size={14} />}
            aria-label={t.undo(label)}
            sx={{ whiteSpace: 'normal' }}
            onClick={() => onChange(values.filter((other) => other !== mapped))}
          >
            {label}
          </Button>
        );
      })}
    </Row>
  );
}
