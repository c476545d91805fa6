import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { isRefusal } from '../../api/client.ts';
import { classQuery, myEnrollmentsQuery } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { ClassFacts } from '../../booking/ClassFacts.tsx';
import { isLive } from '../../booking/enrollments.ts';
import { classTitle } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { EmptyState, LoadFailure, Loading } from '../../ui/States.tsx';
import { ClassActions } from './ClassActions.tsx';

/** One class by its link, which is the only way to an unlisted one. */
export function ClassPage(): ReactNode {
  const t = useText();
  const { id = '' } = useParams();
  const { data: item, error, isPending, refetch } = useQuery(classQuery(id));
  const enrollments = useQuery({ ...myEnrollmentsQuery, enabled: useSession() !== null });
  const browse = (
    <ButtonLink variant="secondary" to="/classes?skip_wizard=true">
      {t.classes.browseAll}
    </ButtonLink>
  );
  if (isPending || enrollments.isLoading) return <Loading />;
  if (!item) {
    return (
      <Page title={t.classes.title}>
        {isRefusal(error) ? (
          <EmptyState glyph="課" title={t.classes.closed.other} text={t.classes.notFound}>
            {browse}
          </EmptyState>
        ) : (
          <LoadFailure message={t.classes.loadFailed} onRetry={refetch} />
        )}
      </Page>
    );
  }
  const places = enrollments.data?.filter((place) => place.classId === id && isLive(place)) ?? [];
  return (
    <Page title={classTitle(t, item)}>
      <div className="card stack">
        <ClassFacts item={item} more={[[t.classes.spots, t.classes.spotsLeft(item.spotsLeft)]]} />
        <ClassActions item={item} places={places} />
      </div>
      <div>{browse}</div>
    </Page>
  );
}
