import { dayOf, markOf, type Slot } from '@contract/week.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { type Heatmap, heatOf } from './heat.ts';

interface SlotLabels {
  count: number;
  attributes: { title: string; 'aria-label': string; 'data-heat': number };
}

/** The tooltip, spoken name and shade of a half hour: the same in both views. */
export function useSlotLabels(heatmap: Heatmap): (slot: Slot) => SlotLabels {
  const t = useText();
  return (slot) => {
    const count = heatmap[markOf(slot)] ?? 0;
    const when = t.time.dayAt(t.time.days[dayOf(slot.weekday)], t.time.clock(slot.startMinute));
    const title = count ? t.picker.looking(count) : when;
    return {
      count,
      attributes: { title, 'aria-label': count ? `${when}, ${title}` : when, 'data-heat': heatOf(count) },
    };
  };
}
