import { ATTENDANCE_STATUSES, type AttendanceStatus } from '@contract/lessons.ts';
import type { StudentDetails } from '@contract/students.ts';
import type { ReactElement, ReactNode } from 'react';
import { CLASS_STATUS_NAMES, ENROLLMENT_STATUS_NAMES } from '../../i18n/names.ts';
import { classTitle, useSchoolTime } from '../../ui/format.ts';
import { Detail, Line, Lines, Panel } from '../../ui/page.tsx';
import { Quiet } from '../../ui/states.tsx';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import type { Tone } from '../../ui/tokens.ts';
import { ClassLink } from '../parts.tsx';
import type { PanelProps } from './panels.tsx';
import { MARK_NAMES, t } from './texts.ts';

const TONES: Record<AttendanceStatus, Tone> = { present: 'good', late: 'warning', absent: 'bad', excused: 'neutral' };

type Lesson = Pick<StudentDetails['comingLessons'][number], 'startsAt' | 'classTypeName' | 'className' | 'roomName'>;

function LessonLine({ lesson, tone, badge }: { lesson: Lesson; tone: Tone; badge: string | false }): ReactElement {
  return (
    <Line actions={badge && <StatusBadge tone={tone}>{badge}</StatusBadge>}>
      {[useSchoolTime().dateTime(lesson.startsAt), classTitle(lesson), lesson.roomName].filter(Boolean).join(' · ')}
    </Line>
  );
}

export function ComingLessons({ student: { comingLessons } }: PanelProps): ReactNode {
  if (comingLessons.length === 0) return null;
  return (
    <Panel title={t.comingLessons} flush>
      <Lines>
        {comingLessons.map(({ lessonId, isCancelled, isOnLeave, ...lesson }) => (
          <LessonLine
            key={lessonId}
            lesson={lesson}
            tone={isCancelled ? 'bad' : 'neutral'}
            badge={isCancelled ? CLASS_STATUS_NAMES.cancelled : isOnLeave && MARK_NAMES.excused}
          />
        ))}
      </Lines>
    </Panel>
  );
}

export function Attendance({ student }: PanelProps): ReactElement {
  const { counts, latest } = student.attendance;
  const totals = ATTENDANCE_STATUSES.filter((mark) => counts[mark] > 0).map(
    (mark) => `${MARK_NAMES[mark]} ${counts[mark]}`,
  );
  return (
    <Panel title={t.attendance} subtitle={totals.join(' · ')} flush>
      {latest.length === 0 && <Quiet>{t.noAttendance}</Quiet>}
      <Lines>
        {latest.map(({ lessonId, status, ...lesson }) => (
          <LessonLine key={lessonId} lesson={lesson} tone={TONES[status]} badge={MARK_NAMES[status]} />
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
