import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Catalogue } from '../../locales/locale.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { marksIn, type Stretch, WEEKDAYS } from '../../time/times-of-day.ts';
import styles from './Picker.module.css';
import type { PickerControl } from './usePicker.ts';

type Name = keyof Catalogue['picker']['ranges'];

const RANGES: Record<Name, Stretch> = {
  afterSchool: { days: WEEKDAYS, hours: [16, 19] },
  evenings: { days: WEEKDAYS, hours: [19, 22] },
  saturdayMorning: { days: ['Saturday'], hours: [9, 12] },
  saturdayAfternoon: { days: ['Saturday'], hours: [14, 18] },
  sundayMorning: { days: ['Sunday'], hours: [9, 12] },
  sundayAfternoon: { days: ['Sunday'], hours: [14, 18] },
};

/** The usual answers, each in one tap. */
export function QuickRanges({ picker: { state, dispatch } }: { picker: PickerControl }): ReactNode {
  const t = useText();
  return (
    <div className={styles.ranges} role="group" aria-label={t.picker.quick}>
      {(Object.keys(RANGES) as Name[]).map((name) => {
        const marks = marksIn(RANGES[name], state.grid);
        const isOn = marks.every((mark) => state.marks.get(mark) === state.brush);
        return (
          marks.length > 0 && (
            <button
              key={name}
              type="button"
              className="choice"
              aria-pressed={isOn}
              onClick={() => dispatch({ type: 'range', marks })}
            >
              {isOn ? <Check /> : <Plus />}
              {t.picker.ranges[name]}
            </button>
          )
        );
      })}
    </div>
  );
}
