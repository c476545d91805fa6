import { rangeLabel, rangesByDay, type TimeRange } from '@contract/ranges.ts';
import { acceptedStarts, dayOf, type Mark, markOf, STEP_MINUTES } from '@contract/week.ts';
import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { useTimes } from '../time/useTimes.ts';
import { ZoneNote } from '../time/ZoneNote.tsx';
import { Badge } from '../ui/Notice.tsx';
import { Facts } from '../ui/Page.tsx';

/** Marks as ranges by day. */
export function FreeTimes({ marks }: { marks: Mark[] }): ReactNode {
  const t = useText();
  const times = useTimes();
  return (
    <div>
      <Facts
        items={rangesByDay(marks).map(({ weekday, ranges }) => [
          t.time.days[dayOf(weekday)],
          <div key={weekday} className="row">
            {ranges.map((range) => (
              <div key={range.startMinute}>
                <Badge tone="success">{rangeLabel(range, t.time.clock)}</Badge>
                <p className="small muted">{times.localRange(range)}</p>
              </div>
            ))}
          </div>,
        ])}
      />
      <ZoneNote />
    </div>
  );
}

/** Reads marks back as the lesson starts that they allow. */
export function PossibleStarts({ marks, lessonMinutes }: { marks: Mark[]; lessonMinutes: number }): ReactNode {
  const t = useText();
  const times = useTimes();
  const starts = acceptedStarts(marks, lessonMinutes);
  if (!starts.length) return <p>{t.picker.nothingYet}</p>;

  const wordsOf = ({ startMinute: first, endMinute }: TimeRange): string[] => {
    const last = endMinute - STEP_MINUTES;
    const ends = [...new Set([first, last])].map(t.time.clock);
    return last - first > STEP_MINUTES ? [ends.join(t.picker.through)] : ends;
  };
  const days = rangesByDay(starts.map(markOf)).map(({ weekday, ranges }) => {
    const local = ranges[0] ? times.localWeekly(ranges[0]) : null;
    return t.picker.startsOn(t.time.days[dayOf(weekday)], ranges.flatMap(wordsOf), local);
  });
  return <p>{t.picker.couldStart(days)}</p>;
}
