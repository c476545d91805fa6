import type { AdminClass } from '@contract/classes.ts';
import { lessonMinutes } from '@contract/class-types.ts';
import { LESSON_NOTE_LENGTH, type AdminLesson, type LessonOutcome, type LessonTimeBody } from '@contract/lessons.ts';
import { TIMES } from '@contract/week.ts';
import { Alert, Box, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useSchoolTime } from '../ui/format.ts';
import { Picker, TimePicker, TutorPicker } from '../ui/pickers.tsx';
import { DateField } from './DateField.tsx';
import { isDate } from './dates.ts';
import { courseLabel } from './labels.ts';
import { AudienceNotice, PreviewDialog, type DryRun, type PreviewDialogProps } from './PreviewDialog.tsx';

export interface LessonDialogProps {
  lesson: AdminLesson;
  onClose: () => void;
}

export function LessonSummary({ lesson }: { lesson: AdminLesson }): ReactElement {
  return (
    <div>
      <strong>{courseLabel(lesson)}</strong>
      <br />
      {useSchoolTime().dateTime(lesson.startsAt)}
      {lesson.tutorName && `, with ${lesson.tutorName}`}
    </div>
  );
}

interface ChangeDialogProps extends Omit<PreviewDialogProps<LessonOutcome>, 'send' | 'preview'> {
  send: (query: DryRun, note: string) => Promise<LessonOutcome>;
}

function ChangeDialog({ send, children, ...dialog }: ChangeDialogProps): ReactElement {
  const [note, setNote] = useState('');
  const preview = ({ audience, heldDespite }: LessonOutcome): ReactElement => (
    <>
      {heldDespite.length > 0 && (
        <Alert role="note" severity="warning">
          The school is closed then ({heldDespite.join(', ')}). This lesson will take place anyway.
        </Alert>
      )}
      <AudienceNotice audience={audience} />
    </>
  );
  return (
    <PreviewDialog {...dialog} send={(query) => send(query, note)} preview={preview}>
      {children}
      <TextField
        label="Note to families (optional)"
        multiline
        value={note}
        onChange={(event) => setNote(event.target.value)}
        slotProps={{ htmlInput: { maxLength: LESSON_NOTE_LENGTH } }}
      />
    </PreviewDialog>
  );
}

type LessonTime = Required<Omit<LessonTimeBody, 'note'>>;
const LENGTHS = [...lessonMinutes.values].map((minutes) => ({ value: String(minutes), label: `${minutes} minutes` }));

function TimeFields({ value, onChange }: { value: LessonTime; onChange: (value: LessonTime) => void }): ReactElement {
  const today = useSchoolTime().isoDate();
  return (
    <>
      <DateField label="Date" min={today} value={value.date} onChange={(date) => onChange({ ...value, date })} />
      <Box sx={{ display: 'flex', gap: 1.5 }}>
        <TimePicker value={value.time} onChange={(time) => onChange({ ...value, time })} />
        <Picker
          label="Length"
          options={LENGTHS}
          value={String(value.lessonMinutes)}
          onChange={(minutes) => onChange({ ...value, lessonMinutes: lessonMinutes.parse(Number(minutes)) })}
        />
      </Box>
    </>
  );
}

function useLessonTime(usual: { time: string; lessonMinutes: number }): [LessonTime, (value: LessonTime) => void] {
  return useState<LessonTime>({
    date: '',
    time: TIMES.includes(usual.time) ? usual.time : '',
    lessonMinutes: lessonMinutes.catch(60).parse(usual.lessonMinutes),
  });
}

function choicesOf(when: LessonTime, ...others: unknown[]): unknown[] | null {
  return isDate(when.date) && when.time ? [when, ...others] : null;
}

export function CancelLesson({ lesson, onClose }: LessonDialogProps): ReactElement {
  const path = { id: lesson.id };
  return (
    <ChangeDialog
      title="Cancel this lesson?"
      confirmLabel="Cancel lesson"
      success="Lesson cancelled"
      danger
      choices={[lesson.id]}
      send={(query, note) =>
        call(api.POST('/api/admin/lessons/{id}/cancel', { params: { path, query }, body: { note } }))
      }
      onClose={onClose}
    >
      <LessonSummary lesson={lesson} />
    </ChangeDialog>
  );
}

export function RestoreLesson({ lesson, onClose }: LessonDialogProps): ReactElement {
  const path = { id: lesson.id };
  return (
    <ChangeDialog
      title="Hold this lesson after all?"
      confirmLabel="Restore lesson"
      success="Lesson restored"
      choices={[lesson.id]}
      send={(query, note) =>
        call(api.POST('/api/admin/lessons/{id}/restore', { params: { path, query }, body: { note } }))
      }
      onClose={onClose}
    >
      <LessonSummary lesson={lesson} />
    </ChangeDialog>
  );
}

export function MoveLesson({ lesson, onClose }: LessonDialogProps): ReactElement {
  const [when, setWhen] = useLessonTime(lesson);
  const path = { id: lesson.id };
  return (
    <ChangeDialog
      title="Move this lesson"
      confirmLabel="Move lesson"
      success="Lesson moved"
      choices={choicesOf(when, lesson.id)}
      send={(query, note) =>
        call(api.POST('/api/admin/lessons/{id}/move', { params: { path, query }, body: { ...when, note } }))
      }
      onClose={onClose}
    >
      <LessonSummary lesson={lesson} />
      <TimeFields value={when} onChange={setWhen} />
    </ChangeDialog>
  );
}

export function ChangeTutor({ lesson, onClose }: LessonDialogProps): ReactElement {
  const [tutorId, setTutorId] = useState(lesson.tutorId ?? '');
  const path = { id: lesson.id };
  return (
    <ChangeDialog
      title={lesson.hasBegun ? 'Who taught this lesson?' : 'Who will teach this lesson?'}
      confirmLabel="Change tutor"
      success="Tutor changed"
      choices={tutorId && tutorId !== lesson.tutorId ? [lesson.id, tutorId] : null}
      send={(query, note) =>
        call(api.POST('/api/admin/lessons/{id}/substitute', { params: { path, query }, body: { tutorId, note } }))
      }
      onClose={onClose}
    >
      <LessonSummary lesson={lesson} />
      <TutorPicker
        value={tutorId}
        onChange={setTutorId}
        empty={undefined}
        language={lesson.language}
        helperText="For this lesson only"
      />
    </ChangeDialog>
  );
}

export function AddMakeUp({ weekly, onClose }: { weekly: AdminClass; onClose: () => void }): ReactElement {
  const [when, setWhen] = useLessonTime(weekly);
  const [tutorId, setTutorId] = useState(weekly.tutorId ?? '');
  const path = { id: weekly.id };
  return (
    <ChangeDialog
      title="Add a make-up lesson"
      confirmLabel="Add lesson"
      success="Make-up lesson added"
      choices={choicesOf(when, weekly.id, tutorId)}
      send={(query, note) =>
        call(api.POST('/api/admin/classes/{id}/lessons', { params: { path, query }, body: { ...when, tutorId, note } }))
      }
      onClose={onClose}
    >
      <TimeFields value={when} onChange={setWhen} />
      <TutorPicker
        value={tutorId}
        onChange={setTutorId}
        language={weekly.language}
        empty={weekly.tutorId ? undefined : 'No tutor'}
      />
    </ChangeDialog>
  );
}
