import { Check } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ZoneNote } from '../../time/ZoneNote.tsx';
import { DayAccordion } from './DayAccordion.tsx';
import { HEAT_STEPS, type Heatmap, heatOf } from './heat.ts';
import styles from './Picker.module.css';
import { QuickRanges } from './QuickRanges.tsx';
import type { PickerControl } from './usePicker.ts';
import { WeekGrid } from './WeekGrid.tsx';

const WIDE_SCREEN = '(min-width: 768px)';

function onWidthChange(notify: () => void): () => void {
  const wideScreen = matchMedia(WIDE_SCREEN);
  wideScreen.addEventListener('change', notify);
  return () => wideScreen.removeEventListener('change', notify);
}

function Legend(): ReactNode {
  const t = useText();
  return (
    <div className={`${styles.legend} small muted`}>
      <span>
        <span className={`${styles.slot} ${styles.yours}`} data-heat={0}>
          <Check />
        </span>
        {t.picker.yourTimes}
      </span>
      <span>
        {HEAT_STEPS.map((lowest, index) => {
          const highest = (HEAT_STEPS[index + 1] ?? Infinity) - 1;
          return (
            <span key={lowest} className={styles.slot} data-heat={heatOf(lowest)}>
              {lowest}
              {highest === Infinity ? '+' : highest > lowest && `–${highest}`}
            </span>
          );
        })}
        {t.picker.othersWaiting}
      </span>
    </div>
  );
}

export function Picker({ picker, heatmap = {} }: { picker: PickerControl; heatmap?: Heatmap }): ReactNode {
  const View = useSyncExternalStore(onWidthChange, () => matchMedia(WIDE_SCREEN).matches) ? WeekGrid : DayAccordion;
  return (
    <div className="stack">
      <div className="spread">
        <ZoneNote />
        {Object.keys(heatmap).length > 0 && <Legend />}
      </div>
      {View === DayAccordion && <QuickRanges picker={picker} />}
      <View picker={picker} heatmap={heatmap} />
    </div>
  );
}
