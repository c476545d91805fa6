import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { explain } from '../../api/errors.ts';
import { classQuery, classTypesQuery, myEnrollmentsQuery } from '../../api/queries.ts';
import { ClassFacts } from '../../booking/ClassFacts.tsx';
import { isLive } from '../../booking/enrollments.ts';
import { classTitle } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { EmptyState, LoadFailure, Loading } from '../../ui/States.tsx';
import { closedLabel } from './ClassActions.tsx';
import { JoinForm } from './JoinForm.tsx';

export function JoinConfirmation({ classId: id, learnerId }: { classId: string; learnerId?: string }): ReactNode {
  const t = useText();
  const found = useQuery(classQuery(id));
  const courses = useQuery(classTypesQuery);
  const enrollments = useQuery(myEnrollmentsQuery);
  const browse = <ButtonLink to="/classes?skip_wizard=true">{t.classes.browseAll}</ButtonLink>;

  function content(): ReactNode {
    if (found.isPending || enrollments.isPending || courses.isPending) return <Loading />;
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
    const course = courses.data?.find((one) => one.id === found.data.classTypeId);
    const places = enrollments.data?.filter((place) => place.classId === id && isLive(place)) ?? [];
    return (
      <>
        <Section title={classTitle(t, found.data)}>
          <ClassFacts item={found.data} more={[[t.classes.spots, t.classes.spotsLeft(found.data.spotsLeft)]]} />
        </Section>
        <JoinForm item={found.data} ownLevels={course?.levels ?? []} places={places} chosenId={learnerId} />
      </>
    );
  }

  return <Page title={t.join.title}>{content()}</Page>;
}
