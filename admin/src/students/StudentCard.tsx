import type { Student } from '@contract/students.ts';
import { capitalise, goalLabel, parseTrack, NO_GOAL } from '@contract/tracks.ts';
import { Box, Button, Card, Link as Anchor, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { ContactButtons } from '../ui/ContactButtons.tsx';
import { Detail, Row } from '../ui/page.tsx';
import { ClassLink, FreeTimes, StudentBadges, standingOf } from './parts.tsx';
import { daysAgo } from './wording.ts';

export function StudentCard({ student, onInvite }: { student: Student; onInvite: () => void }): ReactElement {
  const { id, name, email, phone, isHolder, accountName, ageBand, places, requests } = student;
  return (
    <Card component="article" aria-label={name} sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, p: 2 }}>
      <div>
        <Row sx={{ justifyContent: 'space-between', rowGap: 0.5, mb: 0.5 }}>
          <Typography variant="h3" component="h2" sx={{ minWidth: 0 }}>
            <Anchor component={Link} to={`/students/${id}`} sx={{ display: 'block', lineHeight: '24px' }}>
              {name}
            </Anchor>
          </Typography>
          <StudentBadges student={student} />
        </Row>
        <Detail parts={[ageBand !== 'adult' && capitalise(ageBand), !isHolder && `Family of ${accountName}`]} />
        <Detail parts={[email]} />
        <Detail parts={[phone || 'No phone number']} />
      </div>
      <Stack spacing={1.25} sx={{ flex: 1, pt: 1.5, borderTop: 1, borderColor: 'divider', typography: 'body2' }}>
        {places.map((place) => (
          <div key={place.id}>
            <ClassLink place={place} />
            <Detail parts={[standingOf(place)]} />
            <Detail parts={[`Learning goal: ${goalLabel(parseTrack(place.track ?? '') ?? NO_GOAL)}`]} />
          </div>
        ))}
        {requests.map((request) => (
          <div key={request.id}>
            <Box sx={{ fontWeight: 600 }}>Interested in {request.classTypeName}</Box>
            <Detail parts={[`Learning goal: ${goalLabel(request)}`]} />
            <FreeTimes marks={request.availabilities} />
          </div>
        ))}
        {places.length + requests.length === 0 && <FreeTimes marks={[]} />}
      </Stack>
      <ContactButtons email={email} phone={phone} />
      <Row sx={{ justifyContent: 'space-between', my: -0.5 }}>
        <Detail parts={[`Added: ${daysAgo(student.daysSinceAdded)}`]} />
        {!student.isContactable && (
          <Button size="small" onClick={onInvite}>
            Invite
          </Button>
        )}
      </Row>
    </Card>
  );
}
