import { halfHoursOf, markOf } from '@contract/marks.ts';
import { type Day, weekdayOf } from '@contract/week.ts';
import { ChevronDown, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useText } from '../../locales/LocaleProvider.tsx';
import { type Heatmap, heatOf } from './heat.ts';
import styles from './Picker.module.css';
import type { PickerControl } from './usePicker.ts';
import { useSlotLabels } from './useSlotLabels.ts';

/** The phone's view. It listens to taps only, so scrolling never paints. */
export function DayAccordion({ picker, heatmap }: { picker: PickerControl; heatmap: Heatmap }): ReactNode {
  const t = useText();
  const labelsOf = useSlotLabels(heatmap, picker.state);
  const { grid } = picker.state;
  const [openDay, setOpenDay] = useState<Day | null>(grid.days[0] ?? null);

  function toggleDay(day: Day, header: HTMLElement): void {
    flushSync(() => setOpenDay(day === openDay ? null : day));
    // Closing the day above pulls this one up, often out of sight.
    header.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className={styles.accordion} role="group" aria-label={t.picker.name}>
      {grid.days.map((day) => {
        const slots = halfHoursOf(grid).map((startMinute) => ({ weekday: weekdayOf(day), startMinute }));
        const chosenCount = slots.filter((slot) => picker.state.marks.has(markOf(slot))).length;
        const mostWaiting = Math.max(...slots.map((slot) => heatmap[markOf(slot)] ?? 0));
        return (
          <div key={day}>
            <button
              type="button"
              className={styles.day}
              aria-expanded={day === openDay}
              onClick={(event) => toggleDay(day, event.currentTarget)}
            >
              <strong>{t.time.days[day]}</strong>{' '}
              {mostWaiting > 0 && (
                <span className={`${styles.slot} ${styles.peak}`} data-heat={heatOf(mostWaiting)} aria-hidden="true">
                  <Users />
                  {mostWaiting}
                </span>
              )}
              <span className={chosenCount ? 'badge tone-success' : 'small muted'}>{t.picker.count(chosenCount)}</span>
              <ChevronDown />
            </button>
            {day === openDay && (
              <div className={styles.times}>
                {slots.map((slot) => {
                  const mark = markOf(slot);

                  const { count, Icon, attributes } = labelsOf(slot);
                  return (
                    <button
                      key={mark}
                      type="button"
                      {...attributes}
                      className={styles.slot}
                      aria-pressed={Icon !== null}
                      onClick={() => picker.dispatch({ type: 'toggle', mark })}
                    >
                      {Icon && <Icon />}
                      {t.time.clock(slot.startMinute)}
                      {count > 0 && <span className={styles.count} data-count={count} />}
                    </button>
                  );
                })}
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}
