import { markOf } from '@contract/marks.ts';
import { Check, CircleHelp, type LucideIcon } from 'lucide-react';
import { dayOf, type Slot } from '@contract/week.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { type Heatmap, heatOf } from './heat.ts';
import type { Brush, PickerState } from './reducer.ts';

interface SlotLabels {
  count: number;
  /** Null while the half hour is not chosen. */
  Icon: LucideIcon | null;
  attributes: { title: string; 'aria-label': string; 'data-heat': number; 'data-brush': Brush | undefined };
}

const ICONS: Record<Brush, LucideIcon> = { free: Check, ifNeeded: CircleHelp };

/** The tooltip, spoken name, sign and shade of a half hour: the same in both views. */
export function useSlotLabels(heatmap: Heatmap, { marks }: PickerState): (slot: Slot) => SlotLabels {
  const t = useText();
  return (slot) => {
    const count = heatmap[markOf(slot)] ?? 0;
    const brush = marks.get(markOf(slot));
    const when = t.time.dayAt(t.time.days[dayOf(slot.weekday)], t.time.clock(slot.startMinute));
    const title = count ? t.picker.looking(count) : when;
    const spoken = [when, brush === 'ifNeeded' && t.picker.brushes.ifNeeded, count > 0 && title];
    return {
      count,
      Icon: brush ? ICONS[brush] : null,
      attributes: {
        title,
        'aria-label': spoken.filter(Boolean).join(', '),
        'data-heat': heatOf(count),
        'data-brush': brush,
      },
    };
  };
}
