import type { StaffMember } from '@contract/accounts.ts';
import { LIMITS } from '@contract/limits.ts';
import { Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useGetIdentity } from 'react-admin';
import { api, call } from '../api/client.ts';
import { Detail, Line, Lines, PageHeader, Panel, Row } from '../ui/page.tsx';
import { Loaded, Quiet } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { InviteStaffDialog, POWERS, RemoveStaffDialog } from './StaffDialogs.tsx';

const GROUPS = [
  { role: 'admin', title: 'Admins' },
  { role: 'desk', title: 'Desk' },
  { role: 'ops', title: 'Ops' },
] as const;

/** An admin who has not chosen a password yet cannot take over. */
function isLastAdmin(member: StaffMember, staff: StaffMember[]): boolean {
  return (
    member.role === 'admin' &&
    !staff.some(({ id, role, hasPassword }) => id !== member.id && role === 'admin' && hasPassword)
  );
}

export default function StaffPage(): ReactElement {
  const selfId = useGetIdentity().identity?.id;
  const [inviting, setInviting] = useState<{ member?: StaffMember }>();
  const [removing, setRemoving] = useState<StaffMember>();
  const query = useQuery({
    queryKey: ['staff', 'all'],
    queryFn: () => call(api.GET('/api/admin/staff', { params: { query: { limit: LIMITS.pageSize } } })),
  });

  const lineFor = (member: StaffMember, staff: StaffMember[]): ReactElement => (
    <Line
      key={member.id}
      actions={
        <>
          {!member.hasPassword && (
            <Button size="small" onClick={() => setInviting({ member })}>
              Invite Again
            </Button>
          )}
          {isLastAdmin(member, staff) ? (
            <Detail parts={['The last admin cannot be removed']} />
          ) : (
            <Button size="small" color="error" onClick={() => setRemoving(member)}>
              Remove
            </Button>
          )}
        </>
      }
    >
      <Row>
        <strong>{member.name}</strong>
        {member.id === selfId && <StatusBadge tone="good">You</StatusBadge>}
        {!member.hasPassword && <StatusBadge tone="warning">Invited</StatusBadge>}
      </Row>
      <Detail parts={[member.email]} />
    </Line>
  );
  const invite = (
    <Button variant="contained" startIcon={<UserPlus size={16} />} onClick={() => setInviting({})}>
      Invite Staff
    </Button>
  );

  return (
    <>
      <PageHeader title="Staff" subtitle="Who can log in to run the school" actions={invite} />
      <Loaded query={query} failure="Failed to load staff">
        {({ items: staff }) => (
          <Stack spacing={2.5}>
            {GROUPS.map(({ role, title }) => {
              const members = staff.filter((member) => member.role === role);
              return (
                <Panel key={role} title={title} subtitle={POWERS[role]} flush>
                  {members.length === 0 && <Quiet>Nobody has this role.</Quiet>}
                  <Lines>{members.map((member) => lineFor(member, staff))}</Lines>
                </Panel>
              );
            })}
          </Stack>
        )}
      </Loaded>
      {inviting && <InviteStaffDialog {...inviting} onClose={() => setInviting(undefined)} />}
      {removing && (
        <RemoveStaffDialog member={removing} isSelf={removing.id === selfId} onClose={() => setRemoving(undefined)} />
      )}
    </>
  );
}
