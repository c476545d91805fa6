import type { ClassView } from '@contract/classes.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import type { Catalogue } from '../locales/locale.ts';
import { WhenWeekly } from '../time/When.tsx';
import { Facts } from '../ui/Page.tsx';
import { useFeeLabel } from './fees.ts';
import { courseName, dateLabel, levelLabel, placeLabel } from './labels.ts';

export function termLabel(
  t: Catalogue,
  { firstDate, lastDate }: Pick<ClassView, 'firstDate' | 'lastDate'>,
): string | null {
  if (firstDate && lastDate) return `${dateLabel(t, firstDate)} – ${dateLabel(t, lastDate)}`;
  if (firstDate) return t.classes.from(dateLabel(t, firstDate));
  return lastDate && t.classes.until(dateLabel(t, lastDate));
}

/** For a seat that does not run with its class. */
export function seatDatesLabel(t: Catalogue, { startsOn, endsOn }: MyEnrollment): string | null {
  return termLabel(t, { firstDate: startsOn, lastDate: endsOn });
}

export function ClassFacts({
  item,
  ages,
  more = [],
}: {
  item: ClassView;
  ages?: string;
  more?: [string, ReactNode][];
}): ReactNode {
  const t = useText();
  return (
    <Facts
      items={[
        [t.classes.when, <WhenWeekly key="when" meetings={item.meetings} from={item.firstDate} />],
        [t.classes.length, t.classes.minutes(item.lessonMinutes)],
        [t.classes.where, placeLabel(t, item)],
        [t.classes.course, item.name && courseName(t, item.classTypeName)],
        [t.classes.level, levelLabel(t, item.track)],
        [t.classes.ages, ages],
        [t.classes.tutor, item.tutorName],
        [t.classes.dates, termLabel(t, item)],
        [t.classes.fee, useFeeLabel(item)],
        ...more,
      ]}
    />
  );
}
