import { capitalise, trackLabel } from '@contract/tracks.ts';
import type { TutorView } from '@contract/tutors.ts';
import { Button, Link as Anchor, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { TutorFeed } from '../lessons/TutorFeed.tsx';
import { ContactButtons } from '../ui/ContactButtons.tsx';
import { classLabel, plural, useSchoolTime } from '../ui/format.ts';
import { Columns, Detail, Line, Lines, PageHeader, Panel } from '../ui/page.tsx';
import { Pager, usePagedQuery } from '../ui/paging.tsx';
import { Loaded, Quiet } from '../ui/states.tsx';
import { ClassStatusBadge, StatusBadge } from '../ui/StatusBadge.tsx';
import { WithRecord } from '../ui/WithRecord.tsx';
import { TUTORS, TutorForm } from './TutorForm.tsx';

function Classes({ tutorId }: { tutorId: string }): ReactElement {
  const { zoneName } = useSchoolTime();
  const { query, pager } = usePagedQuery(['classes', 'of tutor', tutorId], 10, (page) =>
    call(api.GET('/api/admin/classes', { params: { query: { tutorId, isLive: 'true', ...page } } })),
  );
  const links = (
    <>
      <Button size="small" component={Link} to={`/lessons?tutorId=${tutorId}`}>
        Lessons
      </Button>
      <Button size="small" component={Link} to={`/mail?tutorId=${tutorId}`}>
        Mail Log
      </Button>
    </>
  );
  const summary = pager.total > 0 && `${plural(pager.total, 'class', 'classes')} a week, in ${zoneName}`;
  return (
    <Panel title="Classes" subtitle={summary} actions={links} flush>
      <Loaded query={query} failure="Failed to load classes">
        {({ items }) =>
          items.length === 0 ? (
            <Quiet>None yet. Choose this tutor when you create or edit a class.</Quiet>
          ) : (
            <Lines>
              {items.map((weekly) => (
                <Line key={weekly.id} actions={<ClassStatusBadge status={weekly.status} />}>
                  <Anchor component={Link} to={`/class/${weekly.id}`} sx={{ fontWeight: 600 }}>
                    {classLabel(weekly)}
                  </Anchor>
                  <Detail
                    parts={[trackLabel(weekly.track), `${weekly.currentEnrollment}/${weekly.totalSpots} enrolled`]}
                  />
                </Line>
              ))}
            </Lines>
          )
        }
      </Loaded>
      <Pager {...pager} />
    </Panel>
  );
}

function Details({ tutor, show }: { tutor: TutorView; show: (saved: TutorView) => void }): ReactElement {
  const [saves, setSaves] = useState(0);
  return (
    <>
      <PageHeader
        title={tutor.name}
        subtitle={`Teaches ${tutor.languages.map(capitalise).join(' and ')}`}
        badge={!tutor.isActive && <StatusBadge>Inactive</StatusBadge>}
        back={TUTORS}
        actions={<ContactButtons email={tutor.email} phone={tutor.phone} />}
      />
      <Stack spacing={2.5} useFlexGap>
        <Columns main={<Classes tutorId={tutor.id} />} side={<TutorFeed tutorId={tutor.id} name={tutor.name} />} />
        <TutorForm
          key={saves}
          tutor={tutor}
          onSaved={(saved) => {
            show(saved);
            setSaves(saves + 1);
          }}
        />
      </Stack>
    </>
  );
}

export default function TutorPage(): ReactElement {
  return (
    <WithRecord noun="tutor" back={TUTORS} load={(id) => call(api.GET('/api/admin/tutors/{id}', byId(id)))}>
      {(tutor, show) => <Details tutor={tutor} show={show} />}
    </WithRecord>
  );
}
