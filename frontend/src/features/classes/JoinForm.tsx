import type { LevelView } from '@contract/class-types.ts';
import type { ClassView } from '@contract/classes.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import { isForAge } from '@contract/tracks.ts';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { api, call, queryClient } from '../../api/client.ts';
import { useAccount, useSchool } from '../../api/session.ts';
import { checkContact, ContactSection, contactSchema, saveContact } from '../../booking/contact.tsx';
import { type ConfirmationState, lastClassList, type SuccessState } from '../../booking/journey.ts';
import { ageBandsOf, likelyLearner } from '../../booking/likely-learner.ts';
import { PlaceBadge } from '../../booking/PlaceBadge.tsx';
import { useLearnerChoice } from '../../booking/useLearnerChoice.tsx';
import { Form } from '../../forms/Form.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { ChooseMany } from '../../ui/Choices.tsx';
import { Notice } from '../../ui/Notice.tsx';

interface Props {
  item: ClassView;
  ownLevels: LevelView[];
  /** The family's live places in this class. */
  places: MyEnrollment[];
  /** Who was chosen before a reload or Back. */
  chosenId: string | undefined;
}

function successOf(enrollmentId: string): SuccessState {
  return { mode: 'join', enrollmentId };
}

/** Also what a family sees when a booking went through but its reply was lost. */
function AlreadyPlaced({ place }: { place: MyEnrollment }): ReactNode {
  const t = useText();
  return (
    <Notice tone="success">
      <p>
        {t.join.alreadyPlaced(place.learnerName)} <PlaceBadge place={place} />
      </p>
      <div>
        <ButtonLink to="/success" state={successOf(place.id)} replace>
          {t.join.seeBooking}
        </ButtonLink>
      </div>
    </Notice>
  );
}

export function JoinForm({ item, ownLevels, places, chosenId }: Props): ReactNode {
  const t = useText();
  const account = useAccount();
  const { offerHours } = useSchool();
  const navigate = useNavigate();
  const [learnerId, setLearnerId] = useState(() => {
    const placedIds = places.map((place) => place.learnerId);
    return (
      account.learners.find(({ id }) => id === chosenId) ??
      likelyLearner(account.learners, item.track, placedIds, ownLevels)
    )?.id;
  });
  const { choice, addChild } = useLearnerChoice(learnerId, choose);
  const learner = account.learners.find(({ id }) => id === learnerId);
  const place = places.find((one) => one.learnerId === learnerId);
  const ageBands = ageBandsOf(item.track, ownLevels);
  const isOtherAge = learner && !isForAge({ ageBands }, learner.ageBand);
  const waitlist = item.status === 'full';

  function choose(id: string | undefined): void {
    setLearnerId(id);
    const state: ConfirmationState = { mode: 'join', classId: item.id, learnerId: id };
    void navigate('/confirmation', { replace: true, state });
  }

  const form = useSiteForm({
    defaults: { name: account.name, phone: account.phone, despiteAge: [] as string[] },
    keptAs: `join:${item.id}`,
    schema: contactSchema,
    check: (values) => ({
      ...checkContact(values),
      despiteAge: isOtherAge && !values.despiteAge.includes(learner.id) ? t.join.checkAge : undefined,
    }),
    firstFaultOnly: true,
    submit: async (contact) => {
      choose(learnerId);
      await saveContact(account, contact);
      const request = { params: { path: { id: item.id } }, body: { learnerId, waitlist } };
      try {
        const { id } = await call(api.POST('/api/classes/{id}/enrollments', request));
        void queryClient.invalidateQueries({ refetchType: 'none' });
        await navigate('/success', { replace: true, state: successOf(id) });
      } catch (error) {
        // The last seat may have gone, or only the reply. This page then offers the waitlist, or shows the booking.
        await queryClient.invalidateQueries();
        throw error;
      }
    },
  });
  const action = waitlist ? t.classes.joinWaitlist : t.join.confirm;

  return (
    <>
      {choice}
      {place ? (
        <AlreadyPlaced place={place} />
      ) : (
        <Form
          form={form}
          submitLabel={learner && account.learners.length > 1 ? t.join.actionFor(action, learner.name) : action}
          collectsPersonalData
          secondary={
            <ButtonLink variant="secondary" to={lastClassList.read() ?? '/classes'}>
              {t.common.back}
            </ButtonLink>
          }
        >
          {isOtherAge && (
            <Notice tone="warning">
              <ChooseMany
                legend={t.join.otherAge(
                  ageBands.map((band) => t.learners.bands[band]).join(' / '),
                  learner.name,
                  t.learners.bands[learner.ageBand],
                )}
                options={[learner.id]}
                labelOf={() => t.join.despiteAge(learner.name)}
                {...form.control('despiteAge')}
              />
            </Notice>
          )}
          <ContactSection name={form.control('name')} phone={form.control('phone')} onAddChild={addChild} />
          <Notice tone="warning">{waitlist && t.join.waitlistNote(offerHours)}</Notice>
        </Form>
      )}
    </>
  );
}
