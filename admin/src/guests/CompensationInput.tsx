import type { ReactElement } from 'react';
import { useFeatures, useSchool } from '../api/queries.ts';
import { optionsFrom } from '../ui/format.ts';
import { SelectInput } from '../ui/inputs.tsx';
import { COMPENSATION_NAMES, t } from './texts.ts';

/** Offers only what the school uses. */
export function CompensationInput(): ReactElement | null {
  const [{ makeUpCredits }, { hasFees }] = [useSchool(), useFeatures()];
  const options = optionsFrom(COMPENSATION_NAMES).filter(({ value }) =>
    value === 'makeup_credit' ? makeUpCredits : hasFees,
  );
  return options.length > 0 ? (
    <SelectInput
      source="compensation"
      label={t.compensation}
      empty={t.usual}
      helperText={t.usualHint}
      options={options}
    />
  ) : null;
}
