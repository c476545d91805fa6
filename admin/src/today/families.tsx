import type { Student } from '@contract/students.ts';
import type { Absence, OpenOffer } from '@contract/today.ts';
import type { ReactElement } from 'react';
import { MemberButtons } from '../classes/details/MemberDialogs.tsx';
import { FamilyLine } from '../ui/FamilyLine.tsx';
import { classLabel, classTitle, useSchoolTime } from '../ui/format.ts';
import { Detail, Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { t } from './texts.ts';
import { ListPanel } from '../ui/ListPanel.tsx';

export function Absences(): ReactElement {
  const { time } = useSchoolTime();
  return (
    <ListPanel<Absence> resource="today/absences" title={t.away} empty={t.nobodyAway}>
      {({ isOnLeave, ...absence }) => (
        <FamilyLine
          learner={absence}
          badge={<StatusBadge tone={isOnLeave ? 'info' : 'bad'}>{isOnLeave ? t.excused : t.absent}</StatusBadge>}
        >
          <Detail parts={[time(absence.startsAt), classTitle(absence)]} />
        </FamilyLine>
      )}
    </ListPanel>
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
    <ListPanel<OpenOffer> resource="today/offers" perPage={4} title={t.offers} empty={t.noOffers}>
      {(offer) => <OfferLine offer={offer} />}
    </ListPanel>
  );
}

export function PausedRequests(): ReactElement {
  return (
    <ListPanel<Student> resource="students" filter={{ status: 'paused' }} title={t.paused} subtitle={t.pausedReason}>
      {(student) => <FamilyLine learner={{ ...student, learnerId: student.id }} />}
    </ListPanel>
  );
}
