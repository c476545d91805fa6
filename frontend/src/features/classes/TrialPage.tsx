import type { NamedLesson } from '@contract/calendars.ts';
import type { ClassView } from '@contract/classes.ts';
import { isForAge } from '@contract/tracks.ts';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { api, call } from '../../api/client.ts';
import { classTypesQuery } from '../../api/queries.ts';
import { useAccount } from '../../api/session.ts';
import { ClassFacts } from '../../booking/ClassFacts.tsx';
import { useMoney } from '../../booking/fees.ts';
import { useGuestText } from '../../booking/guest-texts.ts';
import { classTitle } from '../../booking/labels.ts';
import { LessonBooking } from '../../booking/LessonBooking.tsx';
import { ageBandsOf, likelyLearner } from '../../booking/likely-learner.ts';
import { useLearnerChoice } from '../../booking/useLearnerChoice.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { useFlash } from '../../ui/Flash.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { EmptyState } from '../../ui/States.tsx';

function TrialForm({ item, lessons }: { item: ClassView; lessons: NamedLesson[] }): ReactNode {
  const [t, own, flash, navigate] = [useText(), useGuestText(), useFlash(), useNavigate()];
  const { learners } = useAccount();
  const levels = useQuery(classTypesQuery).data?.find(({ id }) => id === item.classTypeId)?.levels ?? [];
  const [chosenId, setChosenId] = useState<string>();
  const learner = learners.find(({ id }) => id === chosenId) ?? likelyLearner(learners, item.track, [], levels)!;
  const { choice } = useLearnerChoice(learner.id, setChosenId);
  const ageBands = ageBandsOf(item.track, levels);
  const bands = ageBands.map((band) => t.learners.bands[band]).join(' / ');
  return (
    <>
      {choice}
      <Notice tone="warning">
        {!isForAge({ ageBands }, learner.ageBand) &&
          t.join.otherAge(bands, learner.name, t.learners.bands[learner.ageBand])}
      </Notice>
      <div className="card stack">
        <LessonBooking
          lessons={lessons}
          guest={{ kind: 'trial', learnerId: learner.id }}
          label={learners.length > 1 ? t.join.actionFor(own.bookTrial, learner.name) : own.bookTrial}
          back={
            <ButtonLink variant="secondary" to={`/classes/${item.id}`}>
              {t.common.back}
            </ButtonLink>
          }
          onBooked={() => {
            flash(own.trialBooked);
            void navigate('/my-classes', { replace: true });
          }}
        />
      </div>
    </>
  );
}

export function TrialPage(): ReactNode {
  const [t, own, money] = [useText(), useGuestText(), useMoney()];
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['classes', 'trials', id],
    queryFn: () => {
      const request = { params: { path: { id } } };
      return Promise.all([
        call(api.GET('/api/classes/{id}', request)),
        call(api.GET('/api/classes/{id}/trial-lessons', request)),
      ]);
    },
  });
  return (
    <Page title={own.trialTitle} lead={own.trialLead}>
      <Loaded query={query}>
        {([item, { items: lessons }]) => (
          <>
            <Section title={classTitle(t, item)}>
              <ClassFacts item={item} more={[[t.classes.trialFee, item.trialPrice && money(item.trialPrice)]]} />
            </Section>
            {lessons.length > 0 ? (
              <TrialForm item={item} lessons={lessons} />
            ) : (
              <EmptyState glyph="課" title={own.noTrials} text={own.noTrialsText}>
                <ButtonLink to="/classes?skip_wizard=true">{t.classes.browseAll}</ButtonLink>
              </EmptyState>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
