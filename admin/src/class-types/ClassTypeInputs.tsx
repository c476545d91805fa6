import { CATEGORIES } from '@contract/choices.ts';
import type { AdminClassType } from '@contract/class-types.ts';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { NumberInput, TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { useClassTypes } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { LANGUAGE_NAMES } from '../i18n/names.ts';
import { useIsSubmitting } from '../ui/ActionForm.tsx';
import { FieldGrid, WIDE } from '../ui/fields.tsx';
import { optionsFrom } from '../ui/format.ts';
import { CheckboxesInput, CheckboxInput, LengthInput, SelectInput } from '../ui/inputs.tsx';
import { suggestLanguage } from './suggest-language.ts';
import { BACKGROUND_NAMES, t } from './texts.ts';

function Warnings({ stored }: { stored?: AdminClassType }): ReactElement[] {
  const { name = '', language } = useWatch<AdminClassType>();
  const { data: types = [] } = useClassTypes();
  const isSubmitting = useIsSubmitting();
  const twin = types.find((type) => type.id !== stored?.id && type.name.toLowerCase() === name.trim().toLowerCase());
  const isRetaught = stored && stored.usageCount > 0 && language !== stored.language;
  const warnings = [
    twin && !isSubmitting && t.repeatedName(twin.name),
    isRetaught && t.changedLanguage(common.classes(stored.usageCount), LANGUAGE_NAMES[stored.language]),
  ];
  return warnings
    .filter((warning) => typeof warning === 'string')
    .map((warning) => (
      <Alert key={warning} severity="warning" sx={WIDE}>
        {warning}
      </Alert>
    ));
}

export function ClassTypeInputs({ stored }: { stored?: AdminClassType }): ReactElement {
  const { getValues, setValue, getFieldState } = useFormContext<AdminClassType>();
  /** Until a new type's language is chosen, its name suggests one. */
  function suggest(): void {
    if (stored || getFieldState('language').isTouched) return;
    setValue('language', suggestLanguage(...getValues(['name', 'category'])));
  }
  return (
    <FieldGrid>
      <TextInput source="name" label={t.name} isRequired autoFocus onChange={suggest} />
      <SelectInput source="language" label={t.language} required options={optionsFrom(LANGUAGE_NAMES)} />
      <Warnings stored={stored} />
      <TextInput
        source="category"
        label={t.category}
        helperText={t.categoryHint(CATEGORIES.join(', '))}
        onChange={suggest}
        sx={WIDE}
      />
      <TextInput source="description" label={t.description} multiline minRows={2} sx={WIDE} />
      <NumberInput source="minSize" label={t.minSize} helperText={t.minSizeHint} isRequired />
      <NumberInput source="maxSize" label={t.maxSize} helperText={t.maxSizeHint} isRequired />
      <LengthInput source="lessonMinutes" />
      <CheckboxInput source="needsTutor" label={t.needsTutor} hint={t.needsTutorHint} />
      <CheckboxesInput source="suitableBackgrounds" label={t.backgrounds} options={optionsFrom(BACKGROUND_NAMES)} />
    </FieldGrid>
  );
}
