import type { MyEnrollment } from '@contract/enrollments.ts';
import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { Badge } from '../ui/Notice.tsx';

/** Where a learner stands in a class. */
export function PlaceBadge({ place, named = false }: { place: MyEnrollment; named?: boolean }): ReactNode {
  const t = useText();
  const seat = place.status === 'offered' ? t.classes.offered : t.classes.enrolled;
  return (
    <Badge tone={place.status === 'enrolled' ? 'success' : 'warning'}>
      {named && `${place.learnerName} · `}
      {place.waitlistPosition ? t.classes.position(place.waitlistPosition) : seat}
    </Badge>
  );
}
