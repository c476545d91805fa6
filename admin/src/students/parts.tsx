/** What a student's card, row and page share. */
import type { Mark } from '@contract/marks.ts';
import { rangeLabel, rangesByDay } from '@contract/ranges.ts';
import type { Place, Student, StudentStatus } from '@contract/students.ts';
import { dayOf } from '@contract/week.ts';
import { Box, Link as Anchor } from '@mui/material';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { common } from '../i18n/common.ts';
import { AGE_BAND_NAMES, DAY_NAMES } from '../i18n/names.ts';
import { minuteName } from '../i18n/time.ts';
import { classLabel, freeTimesLabel } from '../ui/format.ts';
import { Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import type { Tone } from '../ui/tokens.ts';
import { t } from './texts.ts';
import { statusLabel } from './wording.ts';

const STATUS_TONES: Record<StudentStatus, Tone> = {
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
        <StatusBadge>{role === 'student' ? t.parent : t.staff}</StatusBadge>
      )}
      {!isContactable && <StatusBadge tone="bad">{t.notInvited}</StatusBadge>}
    </Row>
  );
}

export function AlertNote({ alert }: Pick<Student, 'alert'>): ReactElement | null {
  if (!alert) return null;
  return (
    <Box sx={{ display: 'flex', gap: 0.5, typography: 'caption', fontWeight: 600, color: 'error.main' }}>
      <Box component={TriangleAlert} size={14} role="img" aria-label={t.alert} sx={{ flex: 'none', mt: '2px' }} />
      {alert}
    </Box>
  );
}

/** "Primary", "Family of Mrs Lee": what is worth saying under a name. */
export function backgroundOf({ ageBand, isHolder, accountName }: Student): (string | null)[] {
  return [ageBand === 'adult' ? null : AGE_BAND_NAMES[ageBand], isHolder ? null : t.familyOf(accountName)];
}

export function ClassLink({ place }: { place: Place }): ReactElement {
  return (
    <Anchor component={Link} to={`/class/${place.classId}`} sx={{ fontWeight: 600 }}>
      {classLabel(place)}
    </Anchor>
  );
}

export function standingOf({ status, waitlistPosition }: Place): string | undefined {
  if (status === 'offered') return t.offerOpen;
  return waitlistPosition ? t.position(waitlistPosition) : undefined;
}

export function FreeTimes({
  marks,
  ifNeeded = [],
}: {
  marks: readonly Mark[];
  ifNeeded?: readonly Mark[];
}): ReactElement {
  const small = { typography: 'caption', color: 'text.secondary' };
  const clock = (minute: number): string => minuteName(minute).replace(' ', '\u00a0');
  if (marks.length === 0) return <Box sx={small}>{t.noTimes}</Box>;
  const rows = rangesByDay(marks.filter((mark) => !ifNeeded.includes(mark))).map(({ weekday, ranges }) => [
    DAY_NAMES[dayOf(weekday)],
    ranges.map((range) => rangeLabel(range, clock)).join(', '),
  ]);
  if (ifNeeded.length > 0) rows.push([common.ifNeeded, freeTimesLabel(ifNeeded)]);
  return (
    <Box
      component="dl"
      sx={{ ...small, m: 0, mt: 0.5, display: 'grid', gridTemplateColumns: '76px 1fr', gap: '2px 8px' }}
    >
      {rows.map(([label, times]) => (
        <Box key={label} sx={{ display: 'contents' }}>
          <Box component="dt" sx={{ color: 'text.primary' }}>
            {label}
          </Box>
          <Box component="dd" sx={{ m: 0 }}>
            {times}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
