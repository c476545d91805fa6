import type { LearnerView } from '@contract/accounts.ts';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { api, call, queryClient } from '../../api/client.ts';
import { forgetHeatmap } from '../../api/heatmap.ts';
import { useAccount } from '../../api/session.ts';
import { checkContact, ContactSection, contactSchema, saveContact } from '../../booking/contact.tsx';
import { clearDraft, readDraft, updateDraft } from '../../booking/draft.ts';
import type { PickerState, SuccessState } from '../../booking/journey.ts';
import { isWaiting, requestsQuery } from '../../booking/requests.ts';
import { useLearnerChoice } from '../../booking/useLearnerChoice.tsx';
import { Form } from '../../forms/Form.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Steps } from '../../ui/Steps.tsx';
import {
  DraftGoal,
  SiblingsSection,
  TimesSummary,
  WithStartDraft,
  type DraftProps,
  type PickerLink,
} from './DraftSections.tsx';
import { missingChoice } from './GoalSection.tsx';
import { WithCourse } from './WithCourse.tsx';

interface Props extends DraftProps {
  /** The request that is being edited. */
  requestId?: string;
  picker: PickerLink;
  successPath: string;
}

/** An edit for another learner moves the request. A learner has one open request per course, so a second replaces the first. */
function Consequences({
  course,
  requestId,
  learner,
}: Pick<Props, 'course' | 'requestId'> & { learner: LearnerView }): ReactNode {
  const t = useText();
  const waiting = useQuery(requestsQuery).data?.filter(
    (request) => isWaiting(request) && request.classTypeId === course.id,
  );
  const moved = waiting?.find(({ id, learnerId }) => id === requestId && learnerId !== learner.id);
  const isReplacing = waiting?.some(({ learnerId }) => learnerId === learner.id);
  return (
    <>
      <Notice>{moved && t.start.moves(moved.learnerName, learner.name)}</Notice>
      <Notice>{isReplacing && t.start.replaces(learner.name)}</Notice>
    </>
  );
}

function RequestForm({ course, draft, requestId, picker, successPath }: Props): ReactNode {
  const t = useText();
  const account = useAccount();
  const navigate = useNavigate();
  const [learnerId, setLearnerId] = useState(draft.learnerId);
  const meant =
    account.learners.find(({ id }) => id === learnerId) ??
    account.learners.find(({ ageBand }) => ageBand === draft.ageBand);
  const learner = meant ?? account.learners.find(({ isHolder }) => isHolder);
  const { choice, addChild } = useLearnerChoice(
    learner?.id,
    (id) => {
      setLearnerId(id);
      updateDraft(draft.id, { learnerId: id });
    },
    meant || draft.ageBand === 'adult' ? undefined : draft.ageBand,
  );

  const [withSiblings, setWithSiblings] = useState(draft.withSiblings);
  const hasSiblings = !learner?.isHolder && account.learners.filter(({ isHolder }) => !isHolder).length > 1;
  const form = useSiteForm({
    defaults: { name: account.name, phone: account.phone, goal: draft.goal },
    keptAs: `request:${draft.id}`,
    schema: contactSchema,
    check: (values) => ({ ...checkContact(values), goal: missingChoice(course, values.goal) }),
    firstFaultOnly: true,
    submit: async (contact, { goal }) => {
      await saveContact(account, contact);
      const body = {
        classTypeId: course.id,
        learnerId: learner?.id,
        replacesId: requestId,
        availabilities: draft.marks,
        ifNeeded: draft.ifNeeded,
        withSiblings: hasSiblings && withSiblings,
        ...goal,
      };
      const { id, isChanged } = await call(api.POST('/api/availability', { body }));
      clearDraft(draft.id);
      forgetHeatmap(course.id);
      queryClient.removeQueries({ queryKey: ['me'] });
      const state: SuccessState = { mode: 'availability', requestId: id, isUnchanged: !isChanged };
      await navigate(successPath, { replace: true, state });
    },
  });

  return (
    <>
      <TimesSummary course={course} draft={draft} picker={picker} />
      {choice}
      {learner && <Consequences course={course} requestId={requestId} learner={learner} />}
      <Form
        form={form}
        submitLabel={
          learner && account.learners.length > 1 ? t.join.actionFor(t.common.submit, learner.name) : t.common.submit
        }
        collectsPersonalData
        secondary={
          <ButtonLink variant="secondary" {...picker}>
            {t.common.back}
          </ButtonLink>
        }
      >
        <DraftGoal course={course} draft={draft} {...form.control('goal')} />
        {hasSiblings && (
          <SiblingsSection
            value={withSiblings}
            onChange={(wish) => {
              setWithSiblings(wish);
              updateDraft(draft.id, { withSiblings: wish });
            }}
          />
        )}
        <ContactSection name={form.control('name')} phone={form.control('phone')} onAddChild={addChild} />
      </Form>
    </>
  );
}

export function StartConfirmationPage(): ReactNode {
  const t = useText();
  return (
    <WithStartDraft>
      {(props) => (
        <Page title={t.start.submitTitle} before={<Steps names={t.start.steps} current={2} />}>
          <RequestForm {...props} picker={{ to: `/start/${props.course.id}` }} successPath="/start-success" />
        </Page>
      )}
    </WithStartDraft>
  );
}

export function AvailabilityConfirmation({ classTypeId, requestId }: Partial<PickerState>): ReactNode {
  const t = useText();
  const [draft] = useState(() => (classTypeId ? readDraft(requestId ?? classTypeId) : undefined));
  const picker = { to: '/availability', state: { classTypeId, requestId } };
  if (!draft) {
    return (
      <Page title={t.start.submitTitle}>
        <Notice tone="error">{t.messages.class_type_missing}</Notice>
        <ButtonLink to="/classes">{t.start.browseAvailable}</ButtonLink>
      </Page>
    );
  }
  if (draft.marks.length === 0) return <Navigate {...picker} replace />;
  return (
    <WithCourse id={classTypeId} isEditing={Boolean(requestId)}>
      {(course) => (
        <Page title={t.start.submitTitle}>
          <RequestForm course={course} draft={draft} requestId={requestId} picker={picker} successPath="/success" />
        </Page>
      )}
    </WithCourse>
  );
}
