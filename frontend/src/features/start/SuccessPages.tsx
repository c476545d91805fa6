import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { api, call, isRefusal } from '../../api/client.ts';
import { useSession } from '../../api/session.ts';
import { EmailStatus } from '../../booking/EmailStatus.tsx';
import { FreeTimes } from '../../booking/FreeTimes.tsx';
import { Hints } from '../../booking/Hints.tsx';
import { type SuccessState, useRouteState } from '../../booking/journey.ts';
import { courseName, levelLabel } from '../../booking/labels.ts';
import { NextActions } from '../../booking/NextActions.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Glyphs } from '../../ui/Glyphs.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { LoadFailure, Loading } from '../../ui/States.tsx';
import { Steps } from '../../ui/Steps.tsx';

/** Hints come from the next matching run, which is usually seconds away. */
const HINT_POLL = { everyMs: 4000, times: 8 };

interface Props {
  requestId: string;
  isUnchanged?: boolean;
  steps?: ReactNode;
}

export function AvailabilitySuccess({ requestId: id, isUnchanged, steps }: Props): ReactNode {
  const t = useText();
  const account = useSession();
  const {
    data: request,
    error,
    refetch,
  } = useQuery({
    queryKey: ['me', 'requests', id],
    queryFn: () => call(api.GET('/api/availability/{id}', { params: { path: { id } } })),
    enabled: account !== null,
    refetchInterval: ({ state }) => state.dataUpdateCount < HINT_POLL.times && HINT_POLL.everyMs,
  });

  if (!account || isRefusal(error) || request?.status === 'withdrawn') return <Navigate to="/my-classes" replace />;
  if (!request && !error) return <Loading />;
  if (!request) {
    return (
      <Page title={t.start.wentWrong}>
        <LoadFailure message={t.submitted.loadFailed} onRetry={refetch} />
      </Page>
    );
  }

  const course = courseName(t, request.classTypeName);
  return (
    <Page
      title={t.submitted.title}
      lead={t.submitted.lead(request.learnerName, course)}
      centred
      before={
        <>
          {steps}
          <Glyphs text="收到" />
        </>
      }
    >
      {isUnchanged ? <Notice>{t.submitted.unchanged}</Notice> : <EmailStatus of="availability" id={id} />}
      <Notice tone="warning">{request.isCourseArchived && t.mine.request.archived.text}</Notice>
      <Section title={t.submitted.nextTitle}>
        <ol className="numbered stack">
          {t.submitted.next.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </Section>
      <Section title={course} lead={levelLabel(t, request.track)}>
        <FreeTimes marks={request.availabilities} ifNeeded={request.ifNeeded} />
      </Section>
      <NextActions />
      <Hints request={request} />
    </Page>
  );
}

export function StartSuccessPage(): ReactNode {
  const t = useText();
  const state = useRouteState<SuccessState>();
  if (state?.mode !== 'availability') return <Navigate to="/start" replace />;
  return <AvailabilitySuccess {...state} steps={<Steps names={t.start.steps} current={3} />} />;
}
