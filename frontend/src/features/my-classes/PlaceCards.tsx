import type { MyEnrollment } from '@contract/enrollments.ts';
import type { ReactNode } from 'react';
import { api, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { CalendarFileLink } from '../../booking/CalendarFileLink.tsx';
import { ClashNotice } from '../../booking/ClashNotice.tsx';
import { ClassFacts, seatDatesLabel } from '../../booking/ClassFacts.tsx';
import { classTitle } from '../../booking/labels.ts';
import { LeaveButton } from '../../booking/LeaveButton.tsx';
import { MeetingLink } from '../../booking/MeetingLink.tsx';
import { PlaceBadge } from '../../booking/PlaceBadge.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import { When } from '../../time/When.tsx';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { useFlash } from '../../ui/Flash.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Card } from './Card.tsx';
import { ComingLessons } from './ComingLessons.tsx';
import type { Seat } from './queries.ts';

function PlaceCard({ enrollment, children }: { enrollment: MyEnrollment; children: ReactNode }): ReactNode {
  const t = useText();
  const { class: item, learnerName, status, offerExpiresAt } = enrollment;
  return (
    <Card
      name={classTitle(t, item)}
      learnerName={learnerName}
      badge={<PlaceBadge place={enrollment} />}
      needsAnswer={status === 'offered'}
    >
      <ClassFacts
        item={item}
        more={[
          [t.mine.seatDates, seatDatesLabel(t, enrollment)],
          [t.mine.answerBy, offerExpiresAt && <When at={offerExpiresAt} />],
        ]}
      />
      <Notice>{item.status === 'pending' && t.mine.pending}</Notice>
      {children}
    </Card>
  );
}

export function OfferCard({ enrollment }: { enrollment: MyEnrollment }): ReactNode {
  const t = useText();
  const flash = useFlash();
  const request = { params: { path: { id: enrollment.id } } };
  const accept = useAction(() => call(api.POST('/api/enrollments/{id}/accept', request)), {
    onDone: () => flash(t.mine.accepted),
  });
  return (
    <PlaceCard enrollment={enrollment}>
      <Notice tone="error">{accept.error}</Notice>
      <div className="row">
        <Button busy={accept.busy} onClick={() => accept.run()}>
          {t.mine.accept}
        </Button>
        <ConfirmButton
          label={t.mine.decline}
          question={t.mine.declineQuestion}
          action={() => call(api.POST('/api/enrollments/{id}/decline', request))}
          onDone={() => flash(t.mine.declined)}
        />
      </div>
    </PlaceCard>
  );
}

export function SeatCard({ enrollment, calendar }: Seat): ReactNode {
  const lessons = calendar?.lessons ?? [];
  return (
    <PlaceCard enrollment={enrollment}>
      {calendar && lessons.length > 0 && <ComingLessons enrollment={enrollment} calendar={calendar} />}
      <div className="spread">
        <div className="row">
          <MeetingLink href={enrollment.meetingLink} />
          {lessons.length > 0 && <CalendarFileLink enrollmentId={enrollment.id} />}
        </div>
        <LeaveButton enrollment={enrollment} />
      </div>
    </PlaceCard>
  );
}

export function WaitlistCard({ enrollment }: { enrollment: MyEnrollment }): ReactNode {
  return (
    <PlaceCard enrollment={enrollment}>
      <ClashNotice place={enrollment} />
      <div>
        <LeaveButton enrollment={enrollment} />
      </div>
    </PlaceCard>
  );
}
