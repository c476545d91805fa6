import type { ReactElement } from 'react';
import { DateInput } from 'react-admin';
import { FieldGrid } from '../../ui/fields.tsx';
import { t } from './texts.ts';

export function SeatDateInputs(): ReactElement {
  return (
    <FieldGrid>
      <DateInput source="startsOn" label={t.startsOn} helperText={t.startsOnHint} />
      <DateInput source="endsOn" label={t.endsOn} helperText={t.endsOnHint} />
    </FieldGrid>
  );
}
