import type { AdminClass } from '@contract/classes.ts';
import type { Member } from '@contract/enrollments.ts';
import { LIMITS } from '@contract/limits.ts';
import { capitalise } from '@contract/tracks.ts';
import { Box, Button, Link as Anchor } from '@mui/material';
import { UserPlus, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { seatDates, useSchoolTime } from '../../ui/format.ts';
import { ListResults } from '../../ui/ListResults.tsx';
import { Detail, Line, Lines, Panel } from '../../ui/page.tsx';
import { List } from '../../ui/records.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import { isLive } from '../class-details.ts';
import { MemberButtons } from './MemberDialogs.tsx';
import { SeatDialog } from './SeatDialog.tsx';
import { t } from './texts.ts';

function Person({ member, canChange }: { member: Member; canChange: boolean }): ReactElement {
  const { id, learnerId, name, email, phone, isContactable, status, waitlistPosition, offerExpiresAt, createdAt } =
    member;
  const { date, dateTime } = useSchoolTime();
  const dates = seatDates(member);
  const prioritise = useAction(() => call(api.POST('/api/admin/enrollments/{id}/prioritise', byId(id))), {
    success: t.isFirst(name),
  });
  const actions = canChange && (
    <>
      {waitlistPosition !== null && waitlistPosition > 1 && (
        <Button size="small" disabled={prioritise.isPending} onClick={() => prioritise.run()}>
          {t.toFront}
        </Button>
      )}
      <MemberButtons member={member} />
    </>
  );
  return (
    <Line actions={actions}>
      <Anchor component={Link} to={`/students/${learnerId}`} sx={{ fontWeight: 600 }}>
        {name || t.unknownName}
      </Anchor>
      <Detail parts={[email || t.noEmail, phone]} />
      <Detail
        parts={[
          status === 'enrolled' && t.joined(date(member.enrolledAt ?? createdAt)),
          status === 'offered' && offerExpiresAt && t.heldUntil(dateTime(offerExpiresAt)),
          waitlistPosition !== null && t.inLine(waitlistPosition, date(createdAt)),
        ]}
      />
      {dates && <StatusBadge tone="info">{capitalise(dates)}</StatusBadge>}
      {email && !isContactable && <Box sx={{ typography: 'caption', color: 'warning.main' }}>{t.notInvited}</Box>}
    </Line>
  );
}

function Roster({ weekly, everyone }: { weekly: AdminClass; everyone: Member[] }): ReactElement {
  function people(status: Member['status']): ReactElement | null {
    const members = everyone.filter((member) => member.status === status);
    if (members.length === 0) return null;
    return (
      <Lines>
        {members.map((member) => (
          <Person key={member.id} member={member} canChange={isLive(weekly)} />
        ))}
      </Lines>
    );
  }
  const [offered, waitlisted] = [people('offered'), people('waitlisted')];
  const add = isLive(weekly) && (
    <DialogButton
      variant="outlined"
      size="small"
      startIcon={<UserPlus size={16} />}
      dialog={(close) => <SeatDialog weekly={weekly} onClose={close} />}
    >
      {t.addStudent}
    </DialogButton>
  );
  return (
    <>
      <Panel title={t.enrolled} actions={add} flush>
        {people('enrolled') ?? <EmptyState title={t.nobody} icon={Users} />}
      </Panel>
      {offered && (
        <Panel title={t.offers} subtitle={t.offersLead} flush>
          {offered}
        </Panel>
      )}
      {waitlisted && (
        <Panel title={t.waitlist} subtitle={t.waitlistLead} flush>
          {waitlisted}
        </Panel>
      )}
    </>
  );
}

export function Members({ weekly }: { weekly: AdminClass }): ReactElement {
  return (
    <List resource={`classes/${weekly.id}/enrollments`} perPage={LIMITS.pageSize} disableSyncWithLocation>
      <ListResults<Member> failure={t.membersFailed} empty={<Roster weekly={weekly} everyone={[]} />}>
        {(everyone) => <Roster weekly={weekly} everyone={everyone} />}
      </ListResults>
    </List>
  );
}
