import { BACKGROUNDS, CATEGORIES, type Background } from '@contract/choices.ts';
import type { AdminClassType, ClassTypeBody, ClassTypeView } from '@contract/class-types.ts';
import { LANGUAGES, type Language } from '@contract/tracks.ts';
import { DEFAULT_LESSON_MINUTES } from '@contract/week.ts';
import {
  Button,
  Checkbox,
  DialogActions,
  DialogContent,
  FormControl,
  FormControlLabel,
  FormLabel,
  Typography,
} from '@mui/material';
import type { ReactElement } from 'react';
import { api, byId, call, isRefusal } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { FieldGrid, Form, NumberEntry, TextEntry, Tick, useFields, WIDE, type Bound } from '../ui/fields.tsx';
import { labelOf, optionsOf } from '../ui/format.ts';
import { Outcome } from '../ui/Outcome.tsx';
import { LengthPicker, Picker } from '../ui/pickers.tsx';
import { suggestLanguage } from './suggest-language.ts';

/** Until a language is chosen, the name suggests one. */
type Values = Omit<ClassTypeView, 'id' | 'isActive' | 'language'> & { language?: Language };

const BLANK: Values = {
  name: '',
  category: '',
  description: '',
  minSize: 3,
  maxSize: 5,
  lessonMinutes: DEFAULT_LESSON_MINUTES,
  needsTutor: false,
  suitableBackgrounds: [],
};

function Backgrounds({ value, onChange }: Bound<Background[]>): ReactElement {
  const toggle = (toggled: Background): void =>
    onChange(BACKGROUNDS.filter((background) => value.includes(background) !== (background === toggled)));
  return (
    <FormControl component="fieldset" sx={{ ...WIDE, display: 'block' }}>
      <FormLabel component="legend" sx={{ typography: 'body2' }}>
        The quiz recommends it to
      </FormLabel>
      {BACKGROUNDS.map((background) => (
        <FormControlLabel
          key={background}
          label={labelOf(background)}
          control={<Checkbox checked={value.includes(background)} onChange={() => toggle(background)} />}
        />
      ))}
    </FormControl>
  );
}

interface ClassTypeFormProps {
  /** Left out for a new one. */
  type?: AdminClassType;
  onSaved: (message: string) => void;
  onCancel: () => void;
}

export function ClassTypeForm({ type, onSaved, onCancel }: ClassTypeFormProps): ReactElement {
  const save = useAction(
    (body: ClassTypeBody) =>
      call(
        type
          ? api.PATCH('/api/admin/class-types/{id}', { ...byId(type.id), body: { ...body, version: type.version } })
          : api.POST('/api/admin/class-types', { body }),
      ),
    {
      inline: true,
      failure: 'Failed to save class type',
      onSuccess: () => onSaved(`Class type ${type ? 'updated' : 'created'} successfully`),
    },
  );
  const { values, bind } = useFields<Values>(type ?? BLANK, save);
  const language = values.language ?? suggestLanguage(values.name, values.category);

  return (
    <Form onSubmit={() => save.run({ ...values, language } as ClassTypeBody)}>
      <DialogContent>
        <Typography variant="h3" sx={{ mb: 1.5 }}>
          {type ? `Edit ${type.name}` : 'New Class Type'}
        </Typography>
        <FieldGrid>
          <TextEntry label="Class Name" required autoFocus {...bind('name')} />
          <Picker
            label="Language Taught"
            required
            options={optionsOf(LANGUAGES)}
            {...bind('language')}
            value={language}
          />
          <TextEntry
            label="Category"
            helperText={`Separate several with commas. The quiz and the filter know ${CATEGORIES.join(', ')}.`}
            sx={WIDE}
            {...bind('category')}
          />
          <TextEntry label="Description" rows={2} sx={WIDE} {...bind('description')} />
          <NumberEntry label="Smallest Class" required helperText="Students needed to start one" {...bind('minSize')} />
          <NumberEntry label="Largest Class" required helperText="For classes that are proposed" {...bind('maxSize')} />
          <LengthPicker {...bind('lessonMinutes')} />
          <Tick
            label="Needs a tutor"
            hint="A class is proposed only at a time when a tutor is free"
            {...bind('needsTutor')}
          />
          <Backgrounds {...bind('suitableBackgrounds')} />
        </FieldGrid>
      </DialogContent>
      <Outcome error={isRefusal(save.cause) ? `Failed to save class type: ${save.error}` : save.error} />
      <DialogActions>
        <Button color="secondary" onClick={onCancel}>
          Cancel
        </Button>
        <Button type="submit" variant="contained" disabled={save.isPending}>
          Save Class Type
        </Button>
      </DialogActions>
    </Form>
  );
}
