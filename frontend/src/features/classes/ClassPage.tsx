import type { ClassView } from '@contract/classes.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import { TIMETABLE_PATH } from '@contract/pages.ts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { isRefusal } from '../../api/client.ts';
import { classQuery, classTypesQuery, myEnrollmentsQuery } from '../../api/queries.ts';
import { useSchool, useSession } from '../../api/session.ts';
import { ClassFacts } from '../../booking/ClassFacts.tsx';
import { isLive } from '../../booking/enrollments.ts';
import { useMoney } from '../../booking/fees.ts';
import { classHeadline, classTitle, dateLabel } from '../../booking/labels.ts';
import { LanguageGlyphs } from '../../booking/LanguageGlyphs.tsx';
import { WhatsAppButton } from '../../booking/SchoolDetails.tsx';
import type { Catalogue } from '../../locales/locale.ts';
import { useLocale, useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { EmptyState, LoadFailure, Loading } from '../../ui/States.tsx';
import { ClassActions, closedLabel } from './ClassActions.tsx';
import { agesOf } from './filters.ts';
import { ShareButton } from './ShareButton.tsx';

function standingOf(t: Catalogue, { status, hasLessonsLeft }: ClassView): string | undefined {
  if (status === 'cancelled' || status === 'pending') return t.classes.standing[status];
  if (status === 'completed' || !hasLessonsLeft) return t.classes.standing.over;
  return status === 'full' ? t.classes.standing.full : undefined;
}

function Details({ item, places }: { item: ClassView; places: MyEnrollment[] }): ReactNode {
  const [{ locale, text: t }, { publicUrl }, money] = [useLocale(), useSchool(), useMoney()];
  const ages = agesOf(item, useQuery(classTypesQuery).data ?? []);
  const [headline, url] = [classHeadline(t, locale, item), `${publicUrl}/classes/${item.id}`];
  const spots = [
    t.classes.spotsLeft(item.spotsLeft),
    item.nextSpotOn && t.classes.spotOpens(dateLabel(t, item.nextSpotOn)),
  ];
  return (
    <Page title={classTitle(t, item)} documentTitle={headline} before={<LanguageGlyphs language={item.language} />}>
      <Notice tone="warning">{places.length === 0 && standingOf(t, item)}</Notice>
      <div className="card stack">
        <ClassFacts
          item={item}
          ages={ages.map((band) => t.learners.bands[band]).join(' / ') || t.classes.allAges}
          more={[
            [t.classes.trialFee, item.allowsTrials && item.trialPrice && money(item.trialPrice)],
            [t.classes.spots, !closedLabel(t, item) && spots.filter(Boolean).join(' · ')],
          ]}
        />
        <ClassActions item={item} places={places} />
      </div>
      <div className="row">
        {item.visibility !== 'private' && <ShareButton title={headline} url={url} />}
        <WhatsAppButton about={`${headline}\n${url}\n`} />
        <BrowseButton />
      </div>
    </Page>
  );
}

function BrowseButton(): ReactNode {
  return (
    <ButtonLink variant="secondary" to={TIMETABLE_PATH}>
      {useText().classes.browseAll}
    </ButtonLink>
  );
}

/** One class by its link, which is the only way to an unlisted one. */
export function ClassPage(): ReactNode {
  const t = useText();
  const { id = '' } = useParams();
  const { data: item, error, isPending, refetch } = useQuery(classQuery(id));
  const enrollments = useQuery({ ...myEnrollmentsQuery, enabled: useSession() !== null });
  if (isPending || enrollments.isLoading) return <Loading />;
  if (!item) {
    return (
      <Page title={t.classes.title}>
        {isRefusal(error) ? (
          <EmptyState glyph="課" title={t.classes.closed.other} text={t.classes.notFound}>
            <BrowseButton />
          </EmptyState>
        ) : (
          <LoadFailure message={t.classes.loadFailed} onRetry={refetch} />
        )}
      </Page>
    );
  }
  const places = enrollments.data?.filter((place) => place.classId === id && isLive(place)) ?? [];
  return <Details item={item} places={places} />;
}
