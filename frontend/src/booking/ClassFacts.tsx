import type { ClassView } from '@contract/classes.ts';
import { slotOf } from '@contract/week.ts';
import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import type { Catalogue } from '../locales/locale.ts';
import { WhenWeekly } from '../time/When.tsx';
import { Facts } from '../ui/Page.tsx';
import { dateLabel, levelLabel } from './labels.ts';

export function termLabel(t: Catalogue, { firstDate, lastDate }: ClassView): string | null {
  if (firstDate && lastDate) return `${dateLabel(t, firstDate)} – ${dateLabel(t, lastDate)}`;
  if (firstDate) return t.classes.from(dateLabel(t, firstDate));
  return lastDate && t.classes.until(dateLabel(t, lastDate));
}

export function ClassFacts({ item, more = [] }: { item: ClassView; more?: [string, ReactNode][] }): ReactNode {
  const t = useText();
  return (
    <Facts
      items={[
        [t.classes.when, <WhenWeekly key="when" slot={slotOf(item)} from={item.firstDate} />],
        [t.classes.length, t.classes.minutes(item.lessonMinutes)],
        [t.classes.level, levelLabel(t, item.track)],
        [t.classes.tutor, item.tutorName],
        [t.classes.dates, termLabel(t, item)],
        [t.classes.fee, item.feeNote],
        ...more,
      ]}
    />
  );
}
