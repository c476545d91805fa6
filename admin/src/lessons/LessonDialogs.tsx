import { addDays } from '@contract/dates.ts';
import { LIMITS } from '@contract/limits.ts';
import { isLessonStart, minuteOf } from '@contract/week.ts';
import { useQuery } from '@tanstack/react-query';
import type { AdminClass } from '@contract/classes.ts';
import type {
  AdminLesson,
  CancelLessonBody,
  LessonOutcome,
  LessonRoomBody,
  LessonTimeBody,
  MakeUpBody,
  SubstituteBody,
} from '@contract/lessons.ts';
import type { ReactElement } from 'react';
import { DateInput, TextInput, useGetList } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { api, byId, call } from '../api/client.ts';
import { CompensationInput } from '../guests/CompensationInput.tsx';
import { t as guests } from '../guests/texts.ts';
import { common } from '../i18n/common.ts';
import { Effects, Warnings } from '../ui/Effects.tsx';
import { FieldGrid, WIDE } from '../ui/fields.tsx';
import { courseLabel, listed, useSchoolTime } from '../ui/format.ts';
import { LengthInput, RoomInput, SelectInput, TimeInput, TutorInput } from '../ui/inputs.tsx';
import { Item } from '../ui/page.tsx';
import { PreviewDialog, type PreviewDialogProps } from '../ui/Preview.tsx';
import { isDate } from './dates.ts';
import { SubstituteInput } from './SubstituteInput.tsx';
import { t } from './texts.ts';

export interface LessonDialogProps {
  lesson: AdminLesson;
  onClose: () => void;
}

export function LessonSummary({ lesson }: { lesson: AdminLesson }): ReactElement {
  return (
    <Item
      title={useSchoolTime().dateTime(lesson.startsAt)}
      parts={[courseLabel(lesson), lesson.tutorName, lesson.roomName]}
    />
  );
}

function preview({ effects, heldDespite }: LessonOutcome): ReactElement {
  return (
    <>
      {heldDespite.length > 0 && <Warnings warnings={[t.heldDespite(listed(heldDespite))]} />}
      <Effects effects={effects} />
    </>
  );
}

function ChangeDialog<Values extends FieldValues>(
  props: Omit<PreviewDialogProps<Values, LessonOutcome>, 'preview'> & { lesson?: AdminLesson },
): ReactElement {
  return (
    <PreviewDialog {...props} preview={preview}>
      {props.lesson && <LessonSummary lesson={props.lesson} />}
      {props.children}
      <TextInput source="note" label={t.note} multiline />
    </PreviewDialog>
  );
}

function TimeInputs(): ReactElement {
  const min = useSchoolTime().isoDate();
  return (
    <FieldGrid>
      <DateInput source="date" label={common.date} slotProps={{ htmlInput: { min } }} sx={WIDE} />
      <TimeInput source="time" />
      <LengthInput source="lessonMinutes" />
      <RoomInput source="roomId" sx={WIDE} />
    </FieldGrid>
  );
}

export function CancelLesson(props: LessonDialogProps): ReactElement {
  return (
    <ChangeDialog<CancelLessonBody>
      {...props}
      title={t.cancelQuestion}
      confirmLabel={t.cancel}
      success={t.wasCancelled}
      danger
      send={(body, query) =>
        call(
          api.POST('/api/admin/lessons/{id}/cancel', {
            ...byId(props.lesson.id, query),
            body: { ...body, compensation: body.compensation || null },
          }),
        )
      }
    >
      <CompensationInput />
    </ChangeDialog>
  );
}

export function RestoreLesson(props: LessonDialogProps): ReactElement {
  return (
    <ChangeDialog
      {...props}
      title={t.restoreQuestion}
      confirmLabel={t.restore}
      success={t.wasRestored}
      send={(body, query) =>
        call(api.POST('/api/admin/lessons/{id}/restore', { ...byId(props.lesson.id, query), body }))
      }
    />
  );
}

export function MoveLesson(props: LessonDialogProps): ReactElement {
  const { id, date, time, lessonMinutes, roomId, note } = props.lesson;
  return (
    <ChangeDialog<LessonTimeBody>
      {...props}
      title={t.moveTitle}
      confirmLabel={t.move}
      success={t.wasMoved}
      // After a change of the school's zone, a lesson may lie between the times that can be chosen.
      defaultValues={
        { date, time: isLessonStart(minuteOf(time)) ? time : '', lessonMinutes, roomId, note } as LessonTimeBody
      }
      isReady={(to) =>
        isDate(to.date) &&
        Boolean(to.time) &&
        (to.date !== date || to.time !== time || to.lessonMinutes !== lessonMinutes)
      }
      send={(body, query) => call(api.POST('/api/admin/lessons/{id}/move', { ...byId(id, query), body }))}
    >
      <TimeInputs />
    </ChangeDialog>
  );
}

export function ChangeTutor(props: LessonDialogProps): ReactElement {
  const { id, hasBegun, note } = props.lesson;
  return (
    <ChangeDialog<SubstituteBody>
      {...props}
      title={hasBegun ? t.whoTaught : t.whoWillTeach}
      confirmLabel={t.changeTutor}
      success={t.tutorChanged}
      defaultValues={{ tutorId: '', note }}
      isReady={({ tutorId }) => Boolean(tutorId)}
      send={(body, query) => call(api.POST('/api/admin/lessons/{id}/substitute', { ...byId(id, query), body }))}
    >
      <SubstituteInput lesson={props.lesson} />
    </ChangeDialog>
  );
}

export function ChangeRoom(props: LessonDialogProps): ReactElement {
  const { id, roomId, note } = props.lesson;
  const { data } = useQuery({
    queryKey: ['lesson-rooms', id],
    queryFn: () => call(api.GET('/api/admin/lessons/{id}/rooms', byId(id))),
  });
  const options = (data?.items ?? []).map(({ roomId: value, name, busyWith }) => ({
    value,
    label: busyWith ? t.roomTaken(name, busyWith) : name,
  }));
  return (
    <ChangeDialog<LessonRoomBody>
      {...props}
      title={t.whereHeld}
      confirmLabel={t.changeRoom}
      success={t.roomChanged}
      defaultValues={{ roomId, note }}
      isReady={(to) => (to.roomId || null) !== roomId}
      send={(body, query) => call(api.POST('/api/admin/lessons/{id}/room', { ...byId(id, query), body }))}
    >
      <SelectInput source="roomId" label={common.room} empty={common.online} options={options} />
    </ChangeDialog>
  );
}

function ReplacedInput({ classId }: { classId: string }): ReactElement | null {
  const { dayTime, isoDate } = useSchoolTime();
  const filter = { classId, from: addDays(isoDate(), -120) };
  const { data = [] } = useGetList<AdminLesson>('lessons', {
    filter,
    pagination: { page: 1, perPage: LIMITS.pageSize },
  });
  const options = data
    .filter(({ isCancelled }) => isCancelled)
    .map(({ id, startsAt }) => ({ value: id, label: dayTime(startsAt) }));
  if (options.length === 0) return null;
  return (
    <SelectInput
      source="replacesId"
      label={guests.replaces}
      helperText={guests.replacesHint}
      empty={common.none}
      options={options}
    />
  );
}

export function AddMakeUp({ weekly, onClose }: { weekly: AdminClass; onClose: () => void }): ReactElement {
  const { id, time, lessonMinutes, tutorId, roomId, language } = weekly;
  return (
    <ChangeDialog<MakeUpBody>
      title={t.makeUpTitle}
      confirmLabel={t.addLesson}
      success={t.makeUpAdded}
      defaultValues={{ date: '', time, lessonMinutes, tutorId, roomId } as MakeUpBody}
      isReady={({ date }) => isDate(date)}
      send={(body, query) => call(api.POST('/api/admin/classes/{id}/lessons', { ...byId(id, query), body }))}
      onClose={onClose}
    >
      <TimeInputs />
      <TutorInput source="tutorId" language={language} empty={tutorId ? undefined : common.noTutor} />
      <ReplacedInput classId={id} />
    </ChangeDialog>
  );
}
