import type { AdminClassDetails } from '@contract/classes.ts';
import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { MailNotice } from '../../ui/ConfirmDialog.tsx';
import { families, listed, plural } from '../../ui/format.ts';
import { Panel } from '../../ui/page.tsx';
import { LABELS, type ClassValues } from './class-values.ts';
import { useDescribe } from './useDescribe.ts';

const FIELDS = Object.keys(LABELS) as (keyof ClassValues)[];

/** Members and the tutor are told when one of these changes. */
const ANNOUNCED: (keyof ClassValues)[] = [
  'classTypeId',
  'day',
  'time',
  'lessonMinutes',
  'tutorId',
  'firstDate',
  'lastDate',
];

interface ChangeListProps {
  details: AdminClassDetails;
  before: ClassValues;
  changes: Partial<ClassValues>;
}

export function ChangeList({ details, before, changes }: ChangeListProps): ReactElement {
  const describe = useDescribe();
  const [from, to] = [describe(before), describe({ ...before, ...changes })];
  const changed = FIELDS.filter((field) => field in changes);
  const isAnnounced = changed.some((field) => ANNOUNCED.includes(field));
  const tutors = [before.tutorId, changes.tutorId].filter(Boolean).length;
  const offers = Math.min(details.waitlistCount, (changes.totalSpots || 0) - details.totalSpots);
  const recipients = [
    isAnnounced && families(details.familiesToldOfChange),
    isAnnounced && tutors > 0 && (tutors === 1 ? 'the tutor' : 'both tutors'),
    offers > 0 && `an offer to ${plural(offers, 'student')} on the waitlist`,
  ];

  return (
    <Panel title="Changes to be made">
      <Stack spacing={2}>
        <Box
          component="ul"
          sx={{ m: 0, pl: 2.5, typography: 'body2', display: 'grid', gap: 0.75, overflowWrap: 'anywhere' }}
        >
          {changed.map((field) => (
            <li key={field}>
              {LABELS[field]}: {from[field] ?? 'None'} → <strong>{to[field] ?? 'None'}</strong>
            </li>
          ))}
        </Box>
        <MailNotice to={listed(recipients) || 0} />
      </Stack>
    </Panel>
  );
}
