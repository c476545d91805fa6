import { Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { InviteDialog } from '../students/InviteDialog.tsx';
import { DialogButton } from '../ui/DialogButton.tsx';
import { Panel, Row } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { t } from './texts.ts';

const UNINVITED_STUDENTS = `/students?${new URLSearchParams({ filter: JSON.stringify({ uninvited: 'true' }) })}`;

function InviteAll({ count }: { count: number }): ReactElement {
  return (
    <>
      <Typography sx={{ mb: 2 }}>
        <strong>{t.uninvited(count)}</strong> {t.untilInvited}
      </Typography>
      <Row>
        <DialogButton variant="contained" dialog={(close) => <InviteDialog onClose={close} />}>
          {t.inviteAll}
        </DialogButton>
        <Button variant="outlined" component={Link} to={UNINVITED_STUDENTS}>
          {t.seeWho}
        </Button>
      </Row>
    </>
  );
}

export function Invitations(): ReactElement {
  const overview = useQuery({
    queryKey: ['imports-overview'],
    queryFn: () => call(api.GET('/api/admin/imports/overview')),
  });
  return (
    <Panel title={t.inviteTitle} subtitle={t.inviteLead}>
      <Loaded query={overview} failure={t.countFailed}>
        {({ uninvitedFamilies }) =>
          uninvitedFamilies > 0 ? <InviteAll count={uninvitedFamilies} /> : <Typography>{t.allInvited}</Typography>
        }
      </Loaded>
    </Panel>
  );
}
