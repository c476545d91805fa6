import { CATEGORIES } from '@contract/choices.ts';
import type { AdminClassType } from '@contract/class-types.ts';
import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { NumberInput, TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { api, byId, call } from '../api/client.ts';
import { useFeatures, useHasRooms } from '../api/queries.ts';
import { LANGUAGE_NAMES } from '../i18n/names.ts';
import { Warnings } from '../ui/Effects.tsx';
import { FieldGrid, WIDE } from '../ui/fields.tsx';
import { optionsFrom } from '../ui/format.ts';
import { CheckboxesInput, CheckboxInput, LengthInput, SelectInput } from '../ui/inputs.tsx';
import { AmountInput, PriceInput } from '../ui/money.tsx';
import { useRehearsal } from '../ui/Preview.tsx';
import { suggestLanguage } from './suggest-language.ts';
import { BACKGROUND_NAMES, t } from './texts.ts';

/** What the server has to say about a repeated name, or a new language for a type that is in use. */
function Advice({ stored }: { stored?: AdminClassType }): ReactElement {
  const { name, language } = useWatch() as AdminClassType;
  const isNew = name.trim() !== '' && (name !== stored?.name || language !== stored.language);
  const { answer } = useRehearsal(isNew ? { name, language } : null, (body, query) =>
    stored
      ? call(api.PATCH('/api/admin/class-types/{id}', { ...byId(stored.id, query), body }))
      : call(api.POST('/api/admin/class-types', { params: { query }, body })),
  );
  return (
    <Stack spacing={1} sx={{ ...WIDE, '&:empty': { display: 'none' } }}>
      <Warnings warnings={answer?.warnings ?? []} />
    </Stack>
  );
}

export function ClassTypeInputs({ stored }: { stored?: AdminClassType }): ReactElement {
  const { getValues, setValue, getFieldState } = useFormContext<AdminClassType>();
  const [hasRooms, { hasTrials, hasFees }] = [useHasRooms(), useFeatures()];
  /** Until a new type's language is chosen, its name suggests one. */
  function suggest(): void {
    if (stored || getFieldState('language').isTouched) return;
    setValue('language', suggestLanguage(...getValues(['name', 'category'])));
  }
  return (
    <FieldGrid>
      <TextInput source="name" label={t.name} isRequired autoFocus onChange={suggest} />
      <SelectInput source="language" label={t.language} required options={optionsFrom(LANGUAGE_NAMES)} />
      <Advice stored={stored} />
      <TextInput
        source="category"
        label={t.category}
        helperText={t.categoryHint(CATEGORIES)}
        onChange={suggest}
        sx={WIDE}
      />
      <TextInput source="description" label={t.description} multiline minRows={2} sx={WIDE} />
      <NumberInput source="minSize" label={t.minSize} helperText={t.minSizeHint} isRequired />
      <NumberInput source="maxSize" label={t.maxSize} helperText={t.maxSizeHint} isRequired />
      <LengthInput source="lessonMinutes" />
      <PriceInput source="price" label={t.price} helperText={t.priceHint} />
      {(hasTrials || hasFees) && <AmountInput source="trialPrice" label={t.trialPrice} helperText={t.trialPriceHint} />}
      <CheckboxInput source="needsTutor" label={t.needsTutor} hint={t.needsTutorHint} />
      {(hasRooms || stored?.needsRoom) && (
        <CheckboxInput source="needsRoom" label={t.needsRoom} hint={t.needsRoomHint} />
      )}
      <CheckboxesInput source="suitableBackgrounds" label={t.backgrounds} options={optionsFrom(BACKGROUND_NAMES)} />
    </FieldGrid>
  );
}
