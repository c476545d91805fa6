import { LANGUAGES, capitalise, type Language } from '@contract/tracks.ts';
import type { TutorBody, TutorView } from '@contract/tutors.ts';
import { Alert, Box, Button, Card } from '@mui/material';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { FieldGrid, Form, NumberEntry, TextEntry, Tick, WIDE, useFields } from '../ui/fields.tsx';
import { MarkGridEntry } from '../ui/MarkGrid.tsx';
import { Panel, Row } from '../ui/page.tsx';
import { LOCALE_OPTIONS, Picker } from '../ui/pickers.tsx';
import { UnsavedPrompt } from '../ui/UnsavedPrompt.tsx';

export const TUTORS = { to: '/tutors', label: 'Back to Tutors' };

const TEACHES = [...LANGUAGES.map((language) => [language]), [...LANGUAGES]].map((languages) => ({
  value: languages.join(),
  label: languages.map(capitalise).join(' and '),
}));

type Values = Required<TutorBody>;

const BLANK: Values = {
  name: '',
  email: null,
  phone: null,
  languages: [],
  availability: [],
  maxClasses: 10,
  mailLanguage: null,
  notes: '',
  isActive: true,
};

/** Without a `tutor` it enters a new one. */
export function TutorForm({
  tutor,
  onSaved,
}: {
  tutor?: TutorView;
  onSaved: (saved: TutorView) => void;
}): ReactElement {
  const save = useAction(
    (changes: Partial<Values>) =>
      call(
        tutor
          ? api.PATCH('/api/admin/tutors/{id}', { ...byId(tutor.id), body: { ...changes, version: tutor.version } })
          : api.POST('/api/admin/tutors', { body: { ...BLANK, ...changes } }),
      ),
    {
      inline: true,
      failure: 'Failed to save the tutor',
      success: ({ name }) => `${name} was saved`,
      onSuccess: onSaved,
    },
  );
  const { values, changes, set, bind } = useFields<Values>(tutor ?? BLANK, save);
  const isEdited = Object.keys(changes).length > 0;
  const columns = { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' };

  return (
    <Form onSubmit={() => save.run(changes)}>
      <div>
        <Box sx={{ display: 'grid', gridTemplateColumns: columns, gap: 2.5 }}>
          <Panel title="Details">
            <FieldGrid>
              <TextEntry label="Full Name" required sx={WIDE} {...bind('name')} />
              <TextEntry
                label="Email Address"
                type="email"
                helperText="Gets reminders and notices of changes to their own lessons"
                sx={WIDE}
                {...bind('email')}
                value={values.email ?? ''}
              />
              <TextEntry
                label="Phone Number"
                placeholder="+852 9123 4567"
                {...bind('phone')}
                value={values.phone ?? ''}
              />
              <Picker
                label="Mail Language"
                empty="The school's"
                options={LOCALE_OPTIONS}
                value={values.mailLanguage}
                onChange={(locale) => set({ mailLanguage: locale || null })}
              />
              <Picker
                label="Teaches"
                required
                options={TEACHES}
                sx={WIDE}
                value={LANGUAGES.filter((language) => values.languages.includes(language)).join()}
                onChange={(chosen) => set({ languages: chosen.split(',') as Language[] })}
                error={save.fieldErrors.languages}
              />
              <NumberEntry
                label="Weekly Limit"
                helperText="No more weekly classes than this are proposed for them"
                input={{ min: 0 }}
                sx={WIDE}
                {...bind('maxClasses')}
              />
              <TextEntry label="Notes" helperText="Only staff see these" rows={6} sx={WIDE} {...bind('notes')} />
              <Tick label="Active" hint="An inactive tutor is given no new classes" {...bind('isActive')} />
            </FieldGrid>
          </Panel>
          <Panel title="Weekly Availability">
            <MarkGridEntry {...bind('availability')} />
          </Panel>
        </Box>
        <Card sx={{ position: isEdited ? 'sticky' : 'static', bottom: 8, zIndex: 2, mt: 2, p: 1.5 }}>
          <Row sx={{ justifyContent: 'end', gap: 2, typography: 'body2', color: 'text.secondary' }}>
            {save.error ? (
              <Alert severity="error" sx={{ flex: '1 1 240px', py: 0 }}>
                {save.error}
              </Alert>
            ) : (
              isEdited && 'Not saved yet'
            )}
            <Button type="submit" variant="contained" disabled={save.isPending || (tutor && !isEdited)}>
              {tutor ? 'Save Changes' : 'Add Tutor'}
            </Button>
          </Row>
        </Card>
      </div>
      {isEdited && <UnsavedPrompt />}
    </Form>
  );
}
