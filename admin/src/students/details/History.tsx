import { ATTENDANCE_STATUSES, type AttendanceStatus } from '@contract/lessons.ts';
import type { StudentDetails } from '@contract/students.ts';
import type { ReactElement, ReactNode } from 'react';
import { useFeatures } from '../../api/queries.ts';
import { BookGuestDialog, CallOffDialog, LeaveDialog, TakeBackDialog } from '../../guests/GuestDialogs.tsx';
import { CLASS_STATUS_NAMES, ENROLLMENT_STATUS_NAMES } from '../../i18n/names.ts';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { classTitle, useSchoolTime } from '../../ui/format.ts';
import { Detail, Line, Lines, Panel } from '../../ui/page.tsx';
import { Quiet } from '../../ui/states.tsx';
import { GUEST_KIND_NAMES, t as guests } from '../../guests/texts.ts';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import type { Tone } from '../../ui/tokens.ts';
import { ClassLink } from '../parts.tsx';
import { ADD, type PanelProps } from './panels.tsx';
import { MARK_NAMES, t } from './texts.ts';

const TONES: Record<AttendanceStatus, Tone> = { present: 'good', late: 'warning', absent: 'bad', excused: 'neutral' };

type Lesson = Pick<StudentDetails['comingLessons'][number], 'startsAt' | 'classTypeName' | 'className' | 'roomName'>;

function useLessonName(): (lesson: Lesson) => string {
  const { dateTime } = useSchoolTime();
  return (lesson) => [dateTime(lesson.startsAt), classTitle(lesson), lesson.roomName].filter(Boolean).join(' · ');
}

function ComingLesson({
  learnerId,
  lesson,
}: {
  learnerId: string;
  lesson: StudentDetails['comingLessons'][number];
}): ReactElement {
  const { lessonId, isCancelled, isOnLeave, guestId, guestKind } = lesson;
  const about = useLessonName()(lesson);
  const Leave = isOnLeave ? TakeBackDialog : LeaveDialog;
  const actions = (
    <>
      {isOnLeave && <StatusBadge>{MARK_NAMES.excused}</StatusBadge>}
      {guestKind && <StatusBadge tone="info">{GUEST_KIND_NAMES[guestKind]}</StatusBadge>}
      <DialogButton
        size="small"
        dialog={(onClose) =>
          guestId ? <CallOffDialog {...{ guestId, onClose }} /> : <Leave {...{ learnerId, lessonId, about, onClose }} />
        }
      >
        {guestId ? guests.callOff : isOnLeave ? guests.takeBack : guests.leave}
      </DialogButton>
    </>
  );
  return (
    <Line actions={isCancelled ? <StatusBadge tone="bad">{CLASS_STATUS_NAMES.cancelled}</StatusBadge> : actions}>
      {about}
    </Line>
  );
}

export function ComingLessons({ student: { id, comingLessons } }: PanelProps): ReactNode {
  const { hasTrials } = useFeatures();
  if (comingLessons.length === 0 && !hasTrials) return null;
  const trial = hasTrials && (
    <DialogButton {...ADD} dialog={(close) => <BookGuestDialog learnerId={id} onClose={close} />}>
      {guests.bookTrial}
    </DialogButton>
  );
  return (
    <Panel title={t.comingLessons} actions={trial} flush>
      <Lines>
        {comingLessons.map((lesson) => (
          <ComingLesson key={lesson.lessonId} learnerId={id} lesson={lesson} />
        ))}
      </Lines>
    </Panel>
  );
}

export function Attendance({ student }: PanelProps): ReactElement {
  const { counts, latest } = student.attendance;
  const nameOf = useLessonName();
  const totals = ATTENDANCE_STATUSES.filter((mark) => counts[mark] > 0).map(
    (mark) => `${MARK_NAMES[mark]} ${counts[mark]}`,
  );
  return (
    <Panel title={t.attendance} subtitle={totals.join(' · ')} flush>
      {latest.length === 0 && <Quiet>{t.noAttendance}</Quiet>}
      <Lines>
        {latest.map(({ lessonId, status, ...lesson }) => (
          <Line key={lessonId} actions={<StatusBadge tone={TONES[status]}>{MARK_NAMES[status]}</StatusBadge>}>
            {nameOf(lesson)}
          </Line>
        ))}
      </Lines>
    </Panel>
  );
}

export function PastClasses({ student: { pastPlaces } }: PanelProps): ReactNode {
  const { date } = useSchoolTime();
  if (pastPlaces.length === 0) return null;
  return (
    <Panel title={t.pastClasses} flush>
      <Lines>
        {pastPlaces.map((place) => (
          <Line key={place.id}>
            <ClassLink place={place} />
            <Detail
              parts={[
                place.status === 'enrolled' ? CLASS_STATUS_NAMES.completed : ENROLLMENT_STATUS_NAMES[place.status],
                place.endedAt && date(place.endedAt),
              ]}
            />
          </Line>
        ))}
      </Lines>
    </Panel>
  );
}
