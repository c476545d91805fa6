/** What the screens for forming classes share. */
import type { Approval, ProposalMember } from '@contract/proposals.ts';
import { Alert, Link as TextLink, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { useSettings } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { ActionForm } from '../ui/ActionForm.tsx';
import { FormDialog } from '../ui/DialogForm.tsx';
import { Warnings } from '../ui/Effects.tsx';
import { listed } from '../ui/format.ts';
import { Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { t } from './texts.ts';

export function namesOf(members: readonly { name: string }[]): string {
  return listed(members.map(({ name }) => name));
}

export function Wait({ days }: { days: number }): ReactElement {
  return days >= useSettings().longWaitDays ? (
    <StatusBadge tone="warning">{t.wait(days)}</StatusBadge>
  ) : (
    <Typography component="span" variant="body2" sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>
      {t.wait(days)}
    </Typography>
  );
}

export function LearnerLink(learner: Pick<ProposalMember, 'learnerId' | 'name' | 'isContactable'>): ReactElement {
  return (
    <Row sx={{ minWidth: 0, rowGap: 0 }}>
      <TextLink component={Link} to={`/students/${learner.learnerId}`} sx={{ minWidth: 0, py: 0.25, fontWeight: 500 }}>
        {learner.name}
      </TextLink>
      {!learner.isContactable && <StatusBadge tone="bad">{t.notInvited}</StatusBadge>}
    </Row>
  );
}

/** The server's preview of who gets an offer. */
export function Offers({ offeredTo, leftOut }: Pick<Approval, 'offeredTo' | 'leftOut'>): ReactElement {
  const toTell = offeredTo.filter(({ isToTell }) => isToTell).map(({ name, phone }) => `${name} (${phone})`);
  const warnings = [...leftOut.map(t.leftOut), ...(toTell.length > 0 ? [t.mustBeTold(listed(toTell))] : [])];
  return (
    <>
      {offeredTo.length > 0 && <Alert severity="info">{t.willBeOffered(namesOf(offeredTo))}</Alert>}
      <Warnings warnings={warnings} />
    </>
  );
}

/** Stands in for a dialog that would mail these learners, and gives way to it once they can be mailed. */
export function InviteFirstDialog({
  uninvited,
  onClose,
}: {
  uninvited: ProposalMember[];
  onClose: () => void;
}): ReactElement {
  const userIds = [...new Set(uninvited.map(({ userId }) => userId))];
  const families = common.families(userIds.length);
  return (
    <ActionForm
      submit={() => call(api.POST('/api/admin/invitations', { body: { userIds } }))}
      success={t.invited(families)}
    >
      <FormDialog title={t.inviteFirst} confirmLabel={t.invite(families)} onClose={onClose}>
        {t.inviteReason(namesOf(uninvited))}
      </FormDialog>
    </ActionForm>
  );
}
