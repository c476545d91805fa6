import type { AdminClassDetails } from '@contract/classes.ts';
import { capitalise, trackLabel } from '@contract/tracks.ts';
import { Alert, Box, Link as Anchor, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useSchoolTime } from '../../ui/format.ts';
import { Facts, Panel } from '../../ui/page.tsx';
import { SeatBar } from '../../ui/SeatBar.tsx';
import { ClassStatusBadge } from '../../ui/StatusBadge.tsx';

const DAY_MS = 86_400_000;

export function ClassInformation({ details }: { details: AdminClassDetails }): ReactElement {
  const { date } = useSchoolTime();
  const { tutorId, tutorName, firstDate, lastDate, meetingLink } = details;
  return (
    <Panel title="Class Information">
      <Facts
        facts={{
          Type: capitalise(details.classTypeName),
          Level: trackLabel(details.track),
          Day: details.day,
          Time: `${details.time}, ${details.lessonMinutes} minutes`,
          Status: <ClassStatusBadge status={details.status} />,
          Reason: details.cancelReason,
          Tutor: tutorId ? (
            <Anchor component={Link} to={`/tutors/${tutorId}`}>
              {tutorName}
            </Anchor>
          ) : (
            'No tutor'
          ),
          From: firstDate && date(firstDate),
          Until: lastDate && date(lastDate),
          Link: meetingLink && (
            <Anchor href={meetingLink} target="_blank" rel="noreferrer">
              {meetingLink}
            </Anchor>
          ),
          Fee: details.feeNote,
          Created: date(details.createdAt),
        }}
      />
    </Panel>
  );
}

export function ClassStatistics({ details }: { details: AdminClassDetails }): ReactElement {
  const { currentEnrollment, totalSpots, fillRate, spotsLeft, createdAt, endedAt, status, minSize } = details;
  const { isoDate } = useSchoolTime();
  const figures = {
    Enrollment: `${currentEnrollment}/${totalSpots}`,
    'Fill Rate': `${fillRate}%`,
    'Spots Left': spotsLeft,
    'Days Active': Math.max(0, (Date.parse(isoDate(endedAt ?? undefined)) - Date.parse(isoDate(createdAt))) / DAY_MS),
  };
  return (
    <Panel title="Statistics">
      <Stack spacing={1.5}>
        <Box component="dl" sx={{ m: 0, display: 'flex', justifyContent: 'space-between', gap: 1 }}>
          {Object.entries(figures).map(([label, value]) => (
            <div key={label}>
              <Typography component="dt" variant="caption" sx={{ color: 'text.secondary' }}>
                {label}
              </Typography>
              <Typography component="dd" variant="h2" sx={{ fontSize: '1.6rem' }}>
                {value}
              </Typography>
            </div>
          ))}
        </Box>
        <SeatBar {...details} />
        {status === 'pending' && (
          <Alert role="note" severity="warning">
            {currentEnrollment} of the {minSize} needed have accepted. The class starts once all {minSize} have.
          </Alert>
        )}
      </Stack>
    </Panel>
  );
}
