import { Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { plural } from '../ui/format.ts';
import { Panel, Row } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { InviteDialog } from '../students/InviteDialog.tsx';

const UNINVITED_STUDENTS = `/students?${new URLSearchParams({ filter: JSON.stringify({ uninvited: 'true' }) })}`;

function InviteAll({ count }: { count: number }): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Typography sx={{ mb: 2 }}>
        <strong>{plural(count, 'family is', 'families are')} not invited yet.</strong> Until then they get no mail,
        reminder or offer.
      </Typography>
      <Row>
        <Button variant="contained" onClick={() => setIsAsking(true)}>
          Invite All
        </Button>
        <Button variant="outlined" component={Link} to={UNINVITED_STUDENTS}>
          See Who
        </Button>
      </Row>
      {isAsking && <InviteDialog onClose={() => setIsAsking(false)} />}
    </>
  );
}

export function Invitations(): ReactElement {
  const overview = useQuery({
    queryKey: ['imports-overview'],
    queryFn: () => call(api.GET('/api/admin/imports/overview')),
  });
  return (
    <Panel title="Invite families" subtitle="When the timetable looks right">
      <Loaded query={overview} failure="Failed to count the uninvited families">
        {({ uninvitedFamilies }) =>
          uninvitedFamilies > 0 ? (
            <InviteAll count={uninvitedFamilies} />
          ) : (
            <Typography>No family is waiting for an invitation.</Typography>
          )
        }
      </Loaded>
    </Panel>
  );
}
