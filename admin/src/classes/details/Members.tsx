import type { AdminClassDetails } from '@contract/classes.ts';
import type { Member } from '@contract/enrollments.ts';
import { LIMITS } from '@contract/limits.ts';
import { Box, Button, Link as Anchor } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { UserPlus, Users } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { useSchoolTime } from '../../ui/format.ts';
import { Detail, Line, Lines, Panel } from '../../ui/page.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { isLive } from '../class-details.ts';
import { AddStudentDialog } from './AddStudentDialog.tsx';
import { MemberDialog, type MemberStep } from './MemberDialogs.tsx';

function Person({ member, note, actions }: { member: Member; note: string; actions?: ReactNode }): ReactElement {
  const { learnerId, name, email, phone, isContactable } = member;
  return (
    <Line actions={actions}>
      <Anchor component={Link} to={`/students/${learnerId}`} sx={{ fontWeight: 600 }}>
        {name || 'Unknown Name'}
      </Anchor>
      <Detail parts={[email || 'No email', phone]} />
      <Detail parts={[note]} />
      {!isContactable && (
        <Box sx={{ typography: 'caption', color: 'warning.main' }}>Gets no mail: the family has not been invited</Box>
      )}
    </Line>
  );
}

function Roster({ details, everyone }: { details: AdminClassDetails; everyone: Member[] }): ReactElement {
  const { date, dateTime } = useSchoolTime();
  const [isAdding, setAdding] = useState(false);
  const [opened, setOpened] = useState<MemberStep>();
  const prioritise = useAction(({ id }: Member) => call(api.POST('/api/admin/enrollments/{id}/prioritise', byId(id))), {
    success: (_moved, { name }) => `${name} is now first on the waitlist`,
  });
  const whoIs = (wanted: string): typeof everyone => everyone.filter(({ status }) => status === wanted);
  const [enrolled, offered, waitlisted] = [whoIs('enrolled'), whoIs('offered'), whoIs('waitlisted')];

  const button = (label: string, step: MemberStep['step'], member: Member): ReactElement => (
    <Button size="small" color={step === 'remove' ? 'error' : 'primary'} onClick={() => setOpened({ step, member })}>
      {label}
    </Button>
  );
  const moveOrRemove = (member: Member): ReactNode =>
    isLive(details) && (
      <>
        {button('Move', 'move', member)}
        {button('Remove', 'remove', member)}
      </>
    );
  const add = isLive(details) && (
    <Button variant="outlined" size="small" startIcon={<UserPlus size={16} />} onClick={() => setAdding(true)}>
      Add Student
    </Button>
  );

  return (
    <>
      <Panel title="Enrolled Students" actions={add} flush>
        {enrolled.length === 0 && <EmptyState title="No students enrolled yet" icon={Users} />}
        <Lines>
          {enrolled.map((member) => (
            <Person
              key={member.id}
              member={member}
              note={`Joined ${date(member.enrolledAt ?? member.createdAt)}`}
              actions={moveOrRemove(member)}
            />
          ))}
        </Lines>
      </Panel>
      {offered.length > 0 && (
        <Panel
          title="Open Offers"
          subtitle="Each holds a seat. Record an answer that was given by phone or WhatsApp."
          flush
        >
          <Lines>
            {offered.map((member) => (
              <Person
                key={member.id}
                member={member}
                note={member.offerExpiresAt ? `Held until ${dateTime(member.offerExpiresAt)}` : ''}
                actions={
                  <>
                    {button('Record Yes', 'accept', member)}
                    {button('Record No', 'remove', member)}
                  </>
                }
              />
            ))}
          </Lines>
        </Panel>
      )}
      {waitlisted.length > 0 && (
        <Panel title="Waitlist" subtitle="A freed seat is offered to the first in line." flush>
          <Lines>
            {waitlisted.map((member, index) => (
              <Person
                key={member.id}
                member={member}
                note={`No. ${member.waitlistPosition}, since ${date(member.createdAt)}`}
                actions={
                  <>
                    {index > 0 && (
                      <Button size="small" disabled={prioritise.isPending} onClick={() => prioritise.run(member)}>
                        Move to Front
                      </Button>
                    )}
                    {moveOrRemove(member)}
                  </>
                }
              />
            ))}
          </Lines>
        </Panel>
      )}
      {isAdding && <AddStudentDialog details={details} onClose={() => setAdding(false)} />}
      {opened && <MemberDialog {...opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function Members({ details }: { details: AdminClassDetails }): ReactElement {
  const params = { path: { id: details.id }, query: { limit: LIMITS.pageSize } };
  const members = useQuery({
    queryKey: ['classes', 'members', details.id],
    queryFn: () => call(api.GET('/api/admin/classes/{id}/enrollments', { params })),
  });
  return (
    <Loaded query={members} failure="Failed to load the students of this class">
      {({ items }) => <Roster details={details} everyone={items} />}
    </Loaded>
  );
}
