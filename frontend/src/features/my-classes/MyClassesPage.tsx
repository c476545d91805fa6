import type { MyRequest } from '@contract/availability.ts';
import type { FeesView } from '@contract/billing.ts';
import type { EnrollmentCalendar } from '@contract/calendars.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import type { CreditView, GuestView } from '@contract/guests.ts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { myEnrollmentsQuery } from '../../api/queries.ts';
import { AmountDue } from '../../booking/AmountDue.tsx';
import { CalendarFeed } from '../../booking/CalendarFeed.tsx';
import { useFeeText } from '../../booking/fee-texts.ts';
import { feesQuery } from '../../booking/fees.ts';
import { isWaiting, requestsQuery } from '../../booking/requests.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { EmptyState, LoadFailure, Loading } from '../../ui/States.tsx';
import { Attendance } from './Attendance.tsx';
import { CreditCard, EarlierCredits } from './Credits.tsx';
import { GuestCard } from './GuestCard.tsx';
import { History, Lapsed } from './History.tsx';
import { LeaveFromLink } from './Leave.tsx';
import { NextLesson } from './NextLesson.tsx';
import { OfferCard, SeatCard, WaitlistCard } from './PlaceCards.tsx';
import { calendarsQuery, creditsQuery, guestsQuery } from './queries.ts';
import { RequestCard } from './RequestCard.tsx';
import { useOwnText } from './texts.ts';

/** Offers and hints arrive while the page is open. */
const LIVE = { refetchInterval: 30_000, staleTime: 0 };

function Group({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <section className="stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface Props {
  enrollments: MyEnrollment[];
  calendars: EnrollmentCalendar[];
  requests: MyRequest[];
  guests: GuestView[];
  credits: CreditView[];
  fees: FeesView;
}

function Overview({ enrollments, calendars, requests, guests, credits, fees }: Props): ReactNode {
  const [t, own, feeText] = [useText(), useOwnText(), useFeeText()];
  const openCredits = credits.filter(({ status }) => status === 'open');
  const withStatus = (wanted: MyEnrollment['status']): MyEnrollment[] =>
    enrollments.filter(
      ({ status, class: { status: classStatus } }) => status === wanted && classStatus !== 'completed',
    );
  const [offers, waitlists] = [withStatus('offered'), withStatus('waitlisted')];
  const seats = withStatus('enrolled').map((enrollment) => ({
    enrollment,
    calendar: calendars.find(({ enrollmentId }) => enrollmentId === enrollment.id),
  }));
  // An offered or placed request is on the page already, as its offer or seat.
  const waiting = requests.filter(isWaiting);

  return (
    <>
      <Lapsed enrollments={enrollments} />
      <LeaveFromLink seats={seats} />
      {[offers, seats, guests, openCredits, waitlists, waiting].flat().length === 0 && (
        <EmptyState
          glyph="學"
          title={enrollments.length > 0 ? t.mine.noneNowTitle : t.mine.noneTitle}
          text={t.mine.noneText}
        >
          <ButtonLink to="/classes">{t.landing.findClass}</ButtonLink>
          <ButtonLink variant="secondary" to="/start">
            {t.landing.shareTimes}
          </ButtonLink>
        </EmptyState>
      )}
      <Group title={t.mine.offers}>
        {offers.map((offer) => (
          <OfferCard key={offer.id} enrollment={offer} />
        ))}
      </Group>
      <NextLesson seats={seats} guests={guests} />
      <AmountDue fees={fees}>
        <ButtonLink to="/fees">{feeText.seeFees}</ButtonLink>
      </AmountDue>
      <Group title={own.guests}>
        {guests.map((guest) => (
          <GuestCard key={guest.id} guest={guest} />
        ))}
      </Group>
      <Group title={own.credits}>
        {openCredits.map((credit) => (
          <CreditCard key={credit.id} credit={credit} />
        ))}
      </Group>
      <Group title={t.mine.seats}>
        {seats.map((seat) => (
          <SeatCard key={seat.enrollment.id} {...seat} />
        ))}
      </Group>
      <Group title={t.mine.waitlists}>
        {waitlists.map((place) => (
          <WaitlistCard key={place.id} enrollment={place} />
        ))}
      </Group>
      <Group title={t.mine.requests}>
        {waiting.map((request) => (
          <RequestCard key={request.id} request={request} />
        ))}
      </Group>
      <Attendance />
      {fees.reference && (
        <div>
          <ButtonLink variant="secondary" to="/fees">
            {feeText.records}
          </ButtonLink>
        </div>
      )}
      <CalendarFeed route="/api/me/calendar-feed" lead={t.feed.lead} hasLessons={seats.length > 0} />
      <EarlierCredits credits={credits.filter(({ status }) => status !== 'open')} />
      <History enrollments={enrollments} />
    </>
  );
}

export function MyClassesPage(): ReactNode {
  const t = useText();
  const enrollments = useQuery({ ...myEnrollmentsQuery, ...LIVE });
  const calendars = useQuery({ ...calendarsQuery, ...LIVE });
  const requests = useQuery({ ...requestsQuery, ...LIVE });
  const guests = useQuery({ ...guestsQuery, ...LIVE });
  const credits = useQuery({ ...creditsQuery, ...LIVE });
  const fees = useQuery({ ...feesQuery, ...LIVE });
  const failures = [enrollments, calendars, requests, guests, credits, fees].filter(({ isError }) => isError);

  return (
    <Page title={t.mine.title}>
      {failures.length > 0 && (
        <LoadFailure message={t.classes.loadFailed} onRetry={() => failures.map(({ refetch }) => refetch())} />
      )}
      {enrollments.data && calendars.data && requests.data && guests.data && credits.data && fees.data ? (
        <Overview
          enrollments={enrollments.data}
          calendars={calendars.data}
          requests={requests.data}
          guests={guests.data}
          credits={credits.data}
          fees={fees.data}
        />
      ) : (
        failures.length === 0 && <Loading />
      )}
    </Page>
  );
}
