import type { AttendanceStatus } from '@contract/lessons.ts';
import type { Place, StudentDetails } from '@contract/students.ts';
import { capitalise } from '@contract/tracks.ts';
import type { ReactElement } from 'react';
import { useSchoolTime } from '../../ui/format.ts';
import { Detail, Line, Lines, Panel } from '../../ui/page.tsx';
import { Quiet } from '../../ui/states.tsx';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import type { Tone } from '../../ui/tokens.ts';
import { ClassLink } from '../parts.tsx';

const TONES: Record<AttendanceStatus, Tone> = { present: 'good', late: 'warning', absent: 'bad', excused: 'neutral' };

const ENDINGS: Partial<Record<Place['status'], string>> = {
  enrolled: 'Completed',
  left: 'Left',
  declined: 'Declined the offer',
  expired: 'Offer expired',
};

export function Attendance({ attendance: { counts, latest } }: Pick<StudentDetails, 'attendance'>): ReactElement {
  const { dateTime } = useSchoolTime();
  const totals = Object.entries(counts).flatMap(([status, count]) => (count > 0 ? `${count} ${status}` : []));
  return (
    <Panel title="Attendance" subtitle={totals.join(' · ')} flush>
      {latest.length === 0 && <Quiet>No attendance has been recorded.</Quiet>}
      <Lines>
        {latest.map(({ lessonId, classTypeName, startsAt, status }) => (
          <Line key={lessonId} actions={<StatusBadge tone={TONES[status]}>{capitalise(status)}</StatusBadge>}>
            {dateTime(startsAt)}
            <Detail parts={[classTypeName]} />
          </Line>
        ))}
      </Lines>
    </Panel>
  );
}

export function PastClasses({ places }: { places: Place[] }): ReactElement {
  const { date } = useSchoolTime();
  return (
    <Panel title="Past Classes" flush>
      <Lines>
        {places.map((place) => (
          <Line key={place.id}>
            <ClassLink place={place} />
            <Detail parts={[ENDINGS[place.status] ?? 'Cancelled', place.endedAt && date(place.endedAt)]} />
          </Line>
        ))}
      </Lines>
    </Panel>
  );
}
