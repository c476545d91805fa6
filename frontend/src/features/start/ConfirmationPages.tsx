import { goalFault } from '@contract/goals.ts';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { api, call, queryClient } from '../../api/client.ts';
import { forgetHeatmap } from '../../api/heatmap.ts';
import { useAccount } from '../../api/session.ts';
import { checkContact, ContactSection, contactSchema, saveContact } from '../../booking/contact.tsx';
import { clearDraft, readDraft, updateDraft } from '../../booking/draft.ts';
import type { SuccessState } from '../../booking/journey.ts';
import { LearnerChoice } from '../../booking/LearnerChoice.tsx';
import { isWaiting, requestsQuery } from '../../booking/requests.ts';
import { Form } from '../../forms/Form.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Steps } from '../../ui/Steps.tsx';
import { DraftGoal, type DraftProps, TimesSummary, WithStartDraft } from './DraftSections.tsx';
import { WithCourse } from './WithCourse.tsx';

interface Props extends DraftProps {
  pickerPath: string;
  successPath: string;
}

/** A learner has one open request per course, so a second one overwrites the first. */
function ReplacementNotice({ classTypeId, learnerId }: { classTypeId: string; learnerId?: string }): ReactNode {
  const t = useText();
  const holderId = useAccount().learners.find(({ isHolder }) => isHolder)?.id;
  const earlier = useQuery(requestsQuery).data?.find(
    (request) =>
      isWaiting(request) && request.classTypeId === classTypeId && request.learnerId === (learnerId ?? holderId),
  );
  return <Notice>{earlier && t.start.replaces(earlier.learnerName)}</Notice>;
}

function RequestForm({ course, draft, pickerPath, successPath }: Props): ReactNode {
  const t = useText();
  const account = useAccount();
  const navigate = useNavigate();
  const [learnerId, setLearnerId] = useState(account.learners.find(({ id }) => id === draft.learnerId)?.id);

  const form = useSiteForm({
    defaults: { name: account.name, phone: account.phone, goal: draft.goal },
    schema: contactSchema,
    check: (values) => ({ ...checkContact(values), goal: goalFault(course.language, values.goal)?.message }),
    firstFaultOnly: true,
    submit: async (contact, { goal }) => {
      await saveContact(account, contact);
      const body = { classTypeId: course.id, learnerId, availabilities: draft.marks, ...goal };
      const { id } = await call(api.POST('/api/availability', { body }));
      clearDraft(course.id);
      forgetHeatmap(course.id);
      queryClient.removeQueries({ queryKey: ['me'] });
      const state: SuccessState = { mode: 'availability', requestId: id };
      await navigate(successPath, { replace: true, state });
    },
  });

  function chooseLearner(id: string): void {
    setLearnerId(id);
    updateDraft(course.id, { learnerId: id });
  }

  return (
    <>
      <TimesSummary course={course} marks={draft.marks} pickerPath={pickerPath} />
      <LearnerChoice value={learnerId} onChange={chooseLearner} />
      <ReplacementNotice classTypeId={course.id} learnerId={learnerId} />
      <Form
        form={form}
        submitLabel={t.common.submit}
        collectsPersonalData
        secondary={
          <ButtonLink variant="secondary" to={pickerPath}>
            {t.common.back}
          </ButtonLink>
        }
      >
        <DraftGoal course={course} {...form.control('goal')} />
        <ContactSection name={form.control('name')} phone={form.control('phone')} />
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
          <RequestForm {...props} pickerPath={`/start/${props.course.id}`} successPath="/start-success" />
        </Page>
      )}
    </WithStartDraft>
  );
}

export function AvailabilityConfirmation({ classTypeId }: { classTypeId: string | undefined }): ReactNode {
  const t = useText();
  const [draft] = useState(() => (classTypeId ? readDraft(classTypeId) : undefined));
  if (!draft) {
    return (
      <Page title={t.start.submitTitle}>
        <Notice tone="error">{t.messages.class_type_missing}</Notice>
        <ButtonLink to="/classes">{t.start.browseAvailable}</ButtonLink>
      </Page>
    );
  }
  if (draft.marks.length === 0) return <Navigate to="/availability" replace state={{ classTypeId }} />;
  return (
    <WithCourse id={classTypeId}>
      {(course) => (
        <Page title={t.start.submitTitle}>
          <RequestForm course={course} draft={draft} pickerPath="/availability" successPath="/success" />
        </Page>
      )}
    </WithCourse>
  );
}
