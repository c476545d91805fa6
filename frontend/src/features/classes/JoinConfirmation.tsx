import type { ClassView } from '@contract/classes.ts';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { api, call, queryClient } from '../../api/client.ts';
import { explain } from '../../api/errors.ts';
import { myEnrollmentsQuery } from '../../api/queries.ts';
import { useAccount, useSchool } from '../../api/session.ts';
import { ClassFacts } from '../../booking/ClassFacts.tsx';
import { checkContact, ContactSection, contactSchema, saveContact } from '../../booking/contact.tsx';
import { isLive } from '../../booking/enrollments.ts';
import type { SuccessState } from '../../booking/journey.ts';
import { courseName } from '../../booking/labels.ts';
import { LearnerChoice } from '../../booking/LearnerChoice.tsx';
import { Form } from '../../forms/Form.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { EmptyState, LoadFailure, Loading } from '../../ui/States.tsx';
import { closedLabel } from './ClassActions.tsx';

function JoinForm({ item, placedLearnerIds }: { item: ClassView; placedLearnerIds: string[] }): ReactNode {
  const t = useText();
  const account = useAccount();
  const { offerHours } = useSchool();
  const navigate = useNavigate();
  const [learnerId, setLearnerId] = useState(account.learners.find(({ id }) => !placedLearnerIds.includes(id))?.id);
  const waitlist = item.status === 'full';

  const form = useSiteForm({
    defaults: { name: account.name, phone: account.phone },
    schema: contactSchema,
    check: checkContact,
    firstFaultOnly: true,
    submit: async (contact) => {
      await saveContact(account, contact);
      const request = { params: { path: { id: item.id } }, body: { learnerId, waitlist } };
      try {
        const { id } = await call(api.POST('/api/classes/{id}/enrollments', request));
        await navigate('/success', { replace: true, state: { mode: 'join', enrollmentId: id } satisfies SuccessState });
      } finally {
        // After a refusal too: if the last seat has gone, this form then offers the waitlist.
        await queryClient.invalidateQueries();
      }
    },
  });

  return (
    <>
      <Section title={courseName(t, item.classTypeName)}>
        <ClassFacts item={item} more={[[t.classes.spots, t.classes.spotsLeft(item.spotsLeft)]]} />
      </Section>
      <LearnerChoice value={learnerId} onChange={setLearnerId} />
      <Form
        form={form}
        submitLabel={waitlist ? t.classes.joinWaitlist : t.join.confirm}
        collectsPersonalData
        secondary={
          <ButtonLink variant="secondary" to="/classes">
            {t.common.back}
          </ButtonLink>
        }
      >
        <ContactSection name={form.control('name')} phone={form.control('phone')} />
        <Notice tone="warning">{waitlist && t.join.waitlistNote(offerHours)}</Notice>
      </Form>
    </>
  );
}

export function JoinConfirmation({ classId: id }: { classId: string }): ReactNode {
  const t = useText();
  const found = useQuery({
    queryKey: ['classes', 'one', id],
    queryFn: () => call(api.GET('/api/classes/{id}', { params: { path: { id } } })),
  });
  const enrollments = useQuery(myEnrollmentsQuery);
  const browse = <ButtonLink to="/classes?skip_wizard=true">{t.classes.browseAll}</ButtonLink>;

  function content(): ReactNode {
    if (found.isPending || enrollments.isPending) return <Loading />;
    if (!found.data) {
      return (
        <LoadFailure message={explain(t, found.error, t.classes.loadFailed)} onRetry={found.refetch}>
          {browse}
        </LoadFailure>
      );
    }
    const closed = closedLabel(t, found.data);
    if (closed) {
      return (
        <EmptyState glyph="課" title={closed} text={t.messages.class_not_open}>
          {browse}
        </EmptyState>
      );
    }
    const places = enrollments.data?.filter((place) => place.classId === id && isLive(place)) ?? [];
    return <JoinForm item={found.data} placedLearnerIds={places.map(({ learnerId }) => learnerId)} />;
  }

  return <Page title={t.join.title}>{content()}</Page>;
}
