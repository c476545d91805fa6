import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { useTimes } from './useTimes.ts';

const EXAMPLE = { weekday: 1, startMinute: 19 * 60 };

/** Names the timetable's zone, with a worked example for a viewer elsewhere. */
export function ZoneNote(): ReactNode {
  const t = useText();
  const times = useTimes();
  const local = times.localWeekly(EXAMPLE);
  return (
    <p className="with-icon small muted">
      <Globe />
      <span>
        {t.time.allTimesIn(times.zoneName)}{' '}
        {local && <span className="own-line">{t.time.example(times.weekly(EXAMPLE), local)}</span>}
      </span>
    </p>
  );
}
