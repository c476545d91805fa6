/** What a student's card and their page share. */
import type { Place, Student, StudentStatus } from '@contract/students.ts';
import type { Mark } from '@contract/week.ts';
import { Box, Link as Anchor } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { classLabel } from '../ui/format.ts';
import { Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import type { Tone } from '../ui/tokens.ts';
import { statusLabel, timesByDay } from './wording.ts';

export const STATUS_TONES: Record<StudentStatus, Tone> = {
  long_wait: 'warning',
  available: 'info',
  enrolled: 'good',
  offered: 'warning',
  waitlisted: 'neutral',
  paused: 'bad',
  not_booked: 'neutral',
};

export function StudentBadges({ student }: { student: Student }): ReactElement {
  const { isStudent, role, statuses, daysSinceSubmitted, isContactable } = student;
  return (
    <Row sx={{ gap: 0.5 }}>
      {isStudent ? (
        statuses.map((status) => (
          <StatusBadge key={status} tone={STATUS_TONES[status]}>
            {statusLabel(status, daysSinceSubmitted ?? 0)}
          </StatusBadge>
        ))
      ) : (
        <StatusBadge>{role === 'student' ? 'Parent' : 'Staff'}</StatusBadge>
      )}
      {!isContactable && <StatusBadge tone="bad">Not invited</StatusBadge>}
    </Row>
  );
}

export function ClassLink({ place }: { place: Place }): ReactElement {
  return (
    <Anchor component={Link} to={`/class/${place.classId}`} sx={{ fontWeight: 600 }}>
      {classLabel(place)}
    </Anchor>
  );
}

export function standingOf({ status, waitlistPosition }: Place): string | undefined {
  if (status === 'offered') return 'Offered, not yet answered';
  return status === 'waitlisted' ? `No. ${waitlistPosition} on the waitlist` : undefined;
}

export function FreeTimes({ marks }: { marks: readonly Mark[] }): ReactElement {
  const small = { typography: 'caption', color: 'text.secondary' };
  if (marks.length === 0) return <Box sx={small}>No specific times listed.</Box>;
  return (
    <Box
      component="dl"
      sx={{ ...small, m: 0, mt: 0.5, display: 'grid', gridTemplateColumns: '76px 1fr', gap: '2px 8px' }}
    >
      {timesByDay(marks).map(([day, times]) => (
        <Box key={day} sx={{ display: 'contents' }}>
          <Box component="dt" sx={{ color: 'text.primary' }}>
            {day}
          </Box>
          <Box component="dd" sx={{ m: 0 }}>
            {times.map((time) => time.replace(' ', '\u00a0')).join(', ')}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
