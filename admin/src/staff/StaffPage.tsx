import type { StaffMember } from '@contract/accounts.ts';
import { STAFF_ROLES } from '@contract/choices.ts';
import { LIMITS } from '@contract/limits.ts';
import { Stack } from '@mui/material';
import { UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { currentAccount } from '../api/session.ts';
import { common } from '../i18n/common.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { ListResults } from '../ui/ListResults.tsx';
import { Detail, Line, Lines, PageHeader, Panel, Row } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { Quiet } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { EndLoginsButton } from './LoginsDialog.tsx';
import { StaffInvite, StaffRemove } from './StaffDialogs.tsx';
import { POWERS, ROLE_NAMES, t } from './texts.ts';

function MemberLine({ member, peers }: { member: StaffMember; peers: StaffMember[] }): ReactElement {
  const isSelf = member.id === currentAccount().id;
  // An admin who has not chosen a password yet cannot take over.
  const isLastAdmin = member.role === 'admin' && !peers.some(({ id, hasPassword }) => id !== member.id && hasPassword);
  const actions = (
    <>
      {member.hasPassword && <EndLoginsButton account={member} />}
      {!isSelf && (
        <DialogButton size="small" dialog={(close) => <StaffInvite member={member} onClose={close} />}>
          {member.hasPassword ? t.changeRole : t.inviteAgain}
        </DialogButton>
      )}
      <DialogButton size="small" color="error" dialog={(close) => <StaffRemove member={member} onClose={close} />}>
        {common.remove}
      </DialogButton>
    </>
  );
  return (
    <Line actions={isLastAdmin ? <Detail parts={[t.lastAdmin]} /> : actions}>
      <Row>
        <strong>{member.name}</strong>
        {isSelf && <StatusBadge tone="good">{t.you}</StatusBadge>}
        {member.hasSecondFactor && <StatusBadge tone="info">{t.hasAuthenticator}</StatusBadge>}
        {!member.hasPassword && <StatusBadge tone="warning">{t.invited}</StatusBadge>}
      </Row>
      <Detail parts={[member.email]} />
    </Line>
  );
}

export default function StaffPage(): ReactElement {
  const invite = (
    <DialogButton
      variant="contained"
      startIcon={<UserPlus size={16} />}
      dialog={(close) => <StaffInvite onClose={close} />}
    >
      {t.invite}
    </DialogButton>
  );
  return (
    <List resource="staff" perPage={LIMITS.pageSize}>
      <PageHeader title={t.title} subtitle={t.subtitle} actions={invite} />
      <ListResults<StaffMember> failure={t.loadFailed} empty={<Quiet>{t.nobody}</Quiet>}>
        {(staff) => (
          <Stack spacing={2.5}>
            {STAFF_ROLES.map((role) => {
              const peers = staff.filter((member) => member.role === role);
              return (
                <Panel key={role} title={ROLE_NAMES[role]} subtitle={POWERS[role]} flush>
                  {peers.length === 0 && <Quiet>{t.nobody}</Quiet>}
                  <Lines>
                    {peers.map((member) => (
                      <MemberLine key={member.id} member={member} peers={peers} />
                    ))}
                  </Lines>
                </Panel>
              );
            })}
          </Stack>
        )}
      </ListResults>
    </List>
  );
}
