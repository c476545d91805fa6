import type { ReactElement } from 'react';
import { NumberInput, TextInput } from 'react-admin';
import { FieldGrid, WIDE } from '../ui/fields.tsx';
import { CheckboxInput, SelectInput } from '../ui/inputs.tsx';
import { useMonthOptions } from '../ui/months.tsx';
import { t } from './texts.ts';

export function FeeInputs(): ReactElement {
  return (
    <FieldGrid>
      <TextInput source="fpsId" label={t.fpsId} helperText={t.fpsIdHint} />
      <TextInput source="currency" label={t.currency} helperText={t.currencyHint} isRequired />
      <TextInput
        source="paymentNote"
        label={t.paymentNote}
        helperText={t.paymentNoteHint}
        multiline
        minRows={2}
        sx={WIDE}
      />
      <SelectInput
        source="billingStartMonth"
        label={t.billingStart}
        helperText={t.billingStartHint}
        empty={t.atFirstRun}
        options={useMonthOptions(12)}
      />
      <NumberInput source="billingDay" label={t.billingDay} helperText={t.billingDayHint} min={1} max={28} />
      <NumberInput source="paymentDays" label={t.paymentDays} helperText={t.paymentDaysHint} isRequired />
      <NumberInput source="siblingDiscountPercent" label={t.sibling} helperText={t.siblingHint} isRequired />
      <CheckboxInput source="termInstalments" label={t.instalments} hint={t.instalmentsHint} />
      <CheckboxInput source="overdueReminders" label={t.overdueReminders} hint={t.overdueRemindersHint} />
    </FieldGrid>
  );
}
