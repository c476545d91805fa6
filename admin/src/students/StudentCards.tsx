import type { Student } from '@contract/students.ts';
import { Box, Card, Link as Anchor, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { classTypeName, goalOfTrack } from '../i18n/names.ts';
import { ContactButtons } from '../ui/ContactButtons.tsx';
import { DialogButton } from '../ui/DialogButton.tsx';
import { Detail, Row } from '../ui/page.tsx';
import { InviteDialog } from './InviteDialog.tsx';
import { AlertNote, ClassLink, FreeTimes, StudentBadges, backgroundOf, standingOf } from './parts.tsx';
import { t } from './texts.ts';
import { daysAgo } from './wording.ts';

function StudentCard({ student }: { student: Student }): ReactElement {
  const { id, name, email, phone, places, requests } = student;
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
        <AlertNote alert={student.alert} />
        <Detail parts={backgroundOf(student)} />
        <Detail parts={[email || t.noEmail]} />
        <Detail parts={[phone || t.noPhone]} />
      </div>
      <Stack spacing={1.25} sx={{ flex: 1, pt: 1.5, borderTop: 1, borderColor: 'divider', typography: 'body2' }}>
        {places.map((place) => (
          <div key={place.id}>
            <ClassLink place={place} />
            <Detail parts={[standingOf(place)]} />
            <Detail parts={[t.goal(goalOfTrack(place.track))]} />
          </div>
        ))}
        {requests.map((request) => (
          <div key={request.id}>
            <Box sx={{ fontWeight: 600 }}>{t.interestedIn(classTypeName(request.classTypeName))}</Box>
            <Detail parts={[t.goal(goalOfTrack(request.track))]} />
            <FreeTimes marks={request.availabilities} ifNeeded={request.ifNeeded} />
          </div>
        ))}
        {places.length + requests.length === 0 && <FreeTimes marks={[]} />}
      </Stack>
      <ContactButtons email={email} phone={phone} />
      <Row sx={{ justifyContent: 'space-between', my: -0.5 }}>
        <Detail parts={[t.added(daysAgo(student.daysSinceAdded))]} />
        {!student.isContactable && (
          <DialogButton size="small" dialog={(close) => <InviteDialog students={[student]} onClose={close} />}>
            {t.invite}
          </DialogButton>
        )}
      </Row>
    </Card>
  );
}

export function StudentCards({ students }: { students: Student[] }): ReactElement {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 305px), 1fr))', gap: 2 }}>
      {students.map((student) => (
        <StudentCard key={student.id} student={student} />
      ))}
    </Box>
  );
}
