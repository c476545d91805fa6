import { Alert, AlertTitle, Box, Card } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { NumberInput, TextInput } from 'react-admin';
import { LANGUAGE_NAMES } from '../i18n/names.ts';
import { FormError, SubmitButton, useChanges } from '../ui/ActionForm.tsx';
import { ConsentInput } from '../ui/ConsentInput.tsx';
import { FieldGrid, WIDE } from '../ui/fields.tsx';
import { optionsFrom } from '../ui/format.ts';
import { CheckboxInput, CheckboxesInput, MarksInput, SelectInput } from '../ui/inputs.tsx';
import { Panel, Row } from '../ui/page.tsx';
import { LOCALE_OPTIONS } from '../ui/pickers.tsx';
import { t } from './texts.ts';

export const TUTORS = { to: '/tutors', label: t.back };

const COLUMNS = { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' };

export function Warnings({ warnings }: { warnings: string[] }): ReactElement | null {
  if (warnings.length === 0) return null;
  return (
    <Alert severity="warning" sx={{ maxHeight: '30vh', mb: 1 }}>
      <AlertTitle>{t.affected}</AlertTitle>
      {warnings.map((warning) => (
        <div key={warning}>{warning}</div>
      ))}
    </Alert>
  );
}

/** `children` stand above the button, which stays in view while there are changes. */
export function TutorInputs({ submitLabel, children }: { submitLabel: string; children?: ReactNode }): ReactElement {
  const isEdited = Object.keys(useChanges()).length > 0;
  return (
    <div>
      <Box sx={{ display: 'grid', gridTemplateColumns: COLUMNS, gap: 2.5 }}>
        <Panel title={t.details}>
          <FieldGrid>
            <TextInput source="name" label={t.name} isRequired sx={WIDE} />
            <TextInput source="email" type="email" label={t.email} helperText={t.emailHint} sx={WIDE} />
            <TextInput source="phone" type="tel" label={t.phone} />
            <SelectInput source="mailLanguage" label={t.mailLanguage} empty={t.schools} options={LOCALE_OPTIONS} />
            <ConsentInput />
            <CheckboxesInput source="languages" label={t.teaches} options={optionsFrom(LANGUAGE_NAMES)} />
            <NumberInput source="maxClasses" label={t.limit} helperText={t.limitHint} min={0} sx={WIDE} />
            <TextInput source="notes" label={t.notes} helperText={t.notesHint} multiline minRows={5} sx={WIDE} />
            <CheckboxInput source="isActive" label={t.active} hint={t.activeHint} />
          </FieldGrid>
        </Panel>
        <Panel title={t.availability}>
          <MarksInput source="availability" />
        </Panel>
      </Box>
      <Card sx={{ position: isEdited ? 'sticky' : 'static', bottom: 8, zIndex: 2, mt: 2, p: 1.5 }}>
        {children}
        <FormError sx={{ mb: 1 }} />
        <Row sx={{ justifyContent: 'end', gap: 2, typography: 'body2', color: 'text.secondary' }}>
          {isEdited && t.unsaved}
          <SubmitButton disabled={!isEdited}>{submitLabel}</SubmitButton>
        </Row>
      </Card>
    </div>
  );
}
