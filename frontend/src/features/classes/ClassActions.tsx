import type { ClassView } from '@contract/classes.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import type { ReactNode } from 'react';
import { useSession } from '../../api/session.ts';
import { ClashNotice } from '../../booking/ClashNotice.tsx';
import type { ConfirmationState } from '../../booking/journey.ts';
import { LeaveButton } from '../../booking/LeaveButton.tsx';
import { PlaceBadge } from '../../booking/PlaceBadge.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import type { Catalogue } from '../../locales/locale.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import styles from './Classes.module.css';

/** Why a class takes nobody; undefined when it has a seat or a waitlist. */
export function closedLabel(t: Catalogue, { status, spotsLeft, hasLessonsLeft }: ClassView): string | undefined {
  if ((status === 'active' || status === 'full') && !hasLessonsLeft) return t.classes.closed.other;
  if (status === 'full') return undefined;
  if (status === 'active') return spotsLeft > 0 ? undefined : t.classes.closed.other;
  return t.classes.closed[status];
}

export function ClassActions({ item, places }: { item: ClassView; places: MyEnrollment[] }): ReactNode {
  const t = useText();
  const learnerCount = useSession()?.learners.length ?? 1;
  const closed = closedLabel(t, item);
  const isFull = item.status === 'full';
  const isOver = item.status === 'cancelled' || item.status === 'completed';
  const held = isOver ? [] : places;
  const joinLabel = isFull ? t.classes.joinWaitlist : t.classes.join;

  return (
    <>
      {held.map((place) => (
        <div key={place.id} className="spread">
          <PlaceBadge place={place} named={learnerCount > 1} />
          {place.status === 'offered' ? (
            <ButtonLink to="/my-classes">{t.classes.answerOffer}</ButtonLink>
          ) : (
            <LeaveButton enrollment={place} />
          )}
          <ClashNotice place={place} />
        </div>
      ))}
      {closed && held.length === 0 && (
        <p className={styles.closed} data-status={item.status}>
          {closed}
        </p>
      )}
      {!closed && held.length < learnerCount && (
        <ButtonLink
          variant={isFull || held.length > 0 ? 'secondary' : 'primary'}
          to="/confirmation"
          state={{ mode: 'join', classId: item.id } satisfies ConfirmationState}
        >
          {held.length > 0 && !isFull ? t.classes.joinAnother : joinLabel}
        </ButtonLink>
      )}
      {!closed && item.allowsTrials && held.filter(({ status }) => status === 'enrolled').length < learnerCount && (
        <ButtonLink variant="quiet" to={`/trial/${item.id}`}>
          {t.classes.bookTrial}
        </ButtonLink>
      )}
    </>
  );
}
