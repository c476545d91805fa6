import type { Student } from '@contract/students.ts';
import type { Absence, OpenOffer } from '@contract/today.ts';
import { Link as Anchor } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { MemberButtons } from '../classes/details/MemberDialogs.tsx';
import { PhoneLinks } from '../ui/ContactButtons.tsx';
import { classLabel, classTitle, useSchoolTime } from '../ui/format.ts';
import { Detail, Line, Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { t } from './texts.ts';
import { TodayList } from './TodayList.tsx';

interface FamilyLineProps {
  learner: Pick<Absence, 'learnerId' | 'name' | 'accountName' | 'phone'>;
  badge?: ReactNode;
  children?: ReactNode;
}

/** A learner, with the ways to reach their family at once. */
function FamilyLine({
  learner: { learnerId, name, accountName, phone },
  badge,
  children,
}: FamilyLineProps): ReactElement {
  return (
    <Line>
      <Row sx={{ rowGap: 0 }}>
        <Anchor component={Link} to={`/students/${learnerId}`} sx={{ py: 0.25, fontWeight: 600 }}>
          {name}
        </Anchor>
        {badge}
      </Row>
      <Row sx={{ rowGap: 0 }}>
        {accountName !== name && accountName}
        <PhoneLinks name={accountName} phone={phone} />
      </Row>
      {children}
    </Line>
  );
}

export function Absences(): ReactElement {
  const { time } = useSchoolTime();
  return (
    <TodayList<Absence> resource="today/absences" title={t.away} empty={t.nobodyAway}>
      {({ isOnLeave, ...absence }) => (
        <FamilyLine
          learner={absence}
          badge={<StatusBadge tone={isOnLeave ? 'info' : 'bad'}>{isOnLeave ? t.excused : t.absent}</StatusBadge>}
        >
          <Detail parts={[time(absence.startsAt), classTitle(absence)]} />
        </FamilyLine>
      )}
    </TodayList>
  );
}

function OfferLine({ offer }: { offer: OpenOffer }): ReactElement {
  const { day, time } = useSchoolTime();
  const { offerExpiresAt: deadline, isTold } = offer;
  return (
    <FamilyLine learner={offer} badge={!isTold && <StatusBadge tone="warning">{t.notTold}</StatusBadge>}>
      <Detail parts={[classLabel(offer)]} />
      <Detail parts={[deadline && t.answerBy(`${day(deadline)} ${time(deadline)}`)]} />
      <Row sx={{ mt: 0.5, ml: -1.25 }}>
        <MemberButtons member={offer} />
      </Row>
    </FamilyLine>
  );
}

export function Offers(): ReactElement {
  return (
    <TodayList<OpenOffer> resource="today/offers" perPage={4} title={t.offers} empty={t.noOffers}>
      {(offer) => <OfferLine offer={offer} />}
    </TodayList>
  );
}

export function PausedRequests(): ReactElement {
  return (
    <TodayList<Student> resource="students" filter={{ status: 'paused' }} title={t.paused} subtitle={t.pausedReason}>
      {(student) => <FamilyLine learner={{ ...student, learnerId: student.id }} />}
    </TodayList>
  );
}
