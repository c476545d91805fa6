import type { MyRequest } from '@contract/availability.ts';
import type { EnrollmentCalendar } from '@contract/calendars.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { myEnrollmentsQuery } from '../../api/queries.ts';
import { isWaiting, requestsQuery } from '../../booking/requests.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { EmptyState, LoadFailure, Loading } from '../../ui/States.tsx';
import { CalendarFeed } from './CalendarFeed.tsx';
import { History, Lapsed } from './History.tsx';
import { NextLesson } from './NextLesson.tsx';
import { OfferCard, SeatCard, WaitlistCard } from './PlaceCards.tsx';
import { calendarsQuery } from './queries.ts';
import { RequestCard } from './RequestCard.tsx';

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
}

function Overview({ enrollments, calendars, requests }: Props): ReactNode {
  const t = useText();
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
      {[offers, seats, waitlists, waiting].flat().length === 0 && (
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
      <NextLesson seats={seats} />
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
      <CalendarFeed hasLessons={seats.length > 0} />
      <History enrollments={enrollments} />
    </>
  );
}

export function MyClassesPage(): ReactNode {
  const t = useText();
  const enrollments = useQuery({ ...myEnrollmentsQuery, ...LIVE });
  const calendars = useQuery({ ...calendarsQuery, ...LIVE });
  const requests = useQuery({ ...requestsQuery, ...LIVE });
  const failures = [enrollments, calendars, requests].filter(({ isError }) => isError);

  return (
    <Page title={t.mine.title}>
      {failures.length > 0 && (
        <LoadFailure message={t.classes.loadFailed} onRetry={() => failures.map(({ refetch }) => refetch())} />
      )}
      {enrollments.data && calendars.data && requests.data ? (
        <Overview enrollments={enrollments.data} calendars={calendars.data} requests={requests.data} />
      ) : (
        failures.length === 0 && <Loading />
      )}
    </Page>
  );
}
