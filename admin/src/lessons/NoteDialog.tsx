import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { api, byId, call } from '../api/client.ts';
import { t } from '../guests/texts.ts';
import { common } from '../i18n/common.ts';
import { DialogForm } from '../ui/DialogForm.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { CheckboxInput } from '../ui/inputs.tsx';
import { Detail, ScrollBox } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { type LessonDialogProps, LessonSummary } from './LessonDialogs.tsx';

/** What the tutor wrote, which staff can correct. */
export function NoteDialog({ lesson, onClose }: LessonDialogProps): ReactElement {
  const { day } = useSchoolTime();
  const notes = useQuery({
    queryKey: ['lesson-notes', lesson.id],
    queryFn: () => call(api.GET('/api/admin/lessons/{id}/notes', byId(lesson.id))),
    gcTime: 0,
  });
  const { text = '', isShared = false } = notes.data?.note ?? {};
  return (
    <DialogForm
      title={t.tutorNote}
      confirmLabel={common.save}
      disabled={!notes.data}
      record={{ text, isShared }}
      submit={(note) =>
        call(api.PUT('/api/admin/lessons/{id}/notes', { ...byId(lesson.id), body: { ...note, text: note.text ?? '' } }))
      }
      onClose={onClose}
    >
      <LessonSummary lesson={lesson} />
      <Loaded query={notes} failure={t.loadFailed}>
        {({ earlier }) => (
          <>
            <TextInput source="text" label={t.tutorNote} multiline minRows={3} />
            <CheckboxInput source="isShared" label={t.shared} />
            {earlier.length > 0 && (
              <ScrollBox label={t.earlierNotes}>
                {earlier.map((note) => (
                  <div key={note.lessonId}>
                    <Detail parts={[day(note.startsAt), note.tutorName]} />
                    {note.text}
                  </div>
                ))}
              </ScrollBox>
            )}
          </>
        )}
      </Loaded>
    </DialogForm>
  );
}
