import { acceptedStarts, gridOf, MARK_MINUTES, markOf, type Mark } from '@contract/marks.ts';
import { rangeLabel, rangesByDay, rangesOf, type TimeRange } from '@contract/ranges.ts';
import { dayOf, inWeekOrder } from '@contract/week.ts';
import type { ReactNode } from 'react';
import { useSchool } from '../api/session.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { useTimes } from '../time/useTimes.ts';
import { ZoneNote } from '../time/ZoneNote.tsx';
import { Badge } from '../ui/Notice.tsx';
import { Facts } from '../ui/Page.tsx';

/** Marks as ranges by day. Those in `ifNeeded` are named as such. */
export function FreeTimes({ marks, ifNeeded }: { marks: Mark[]; ifNeeded: Mark[] }): ReactNode {
  const t = useText();
  const times = useTimes();
  const ranges = inWeekOrder([
    ...rangesOf(marks.filter((mark) => !ifNeeded.includes(mark))).map((range) => ({ ...range, isIfNeeded: false })),
    ...rangesOf(ifNeeded).map((range) => ({ ...range, isIfNeeded: true })),
  ]);
  const weekdays = [...new Set(ranges.map(({ weekday }) => weekday))];
  return (
    <div>
      <Facts
        items={weekdays.map((weekday) => [
          t.time.days[dayOf(weekday)],
          <div key={weekday} className="row">
            {ranges
              .filter((range) => range.weekday === weekday)
              .map((range) => (
                <div key={range.startMinute}>
                  <Badge tone={range.isIfNeeded ? 'warning' : 'success'}>{rangeLabel(range, t.time.clock)}</Badge>
                  {range.isIfNeeded && <p className="small">{t.picker.brushes.ifNeeded}</p>}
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
  const starts = acceptedStarts({ marks, gridLastMinute: gridOf(useSchool()).lastMinute }, lessonMinutes);
  if (!starts.length) return <p>{t.picker.nothingYet}</p>;

  const wordsOf = ({ startMinute: first, endMinute }: TimeRange): string[] => {
    const last = endMinute - MARK_MINUTES;
    const ends = [...new Set([first, last])].map(t.time.clock);
    return last - first > MARK_MINUTES ? [ends.join(t.picker.through)] : ends;
  };
  const days = rangesByDay(starts.map(markOf)).map(({ weekday, ranges }) => {
    const local = ranges[0] ? times.localWeekly(ranges[0]) : null;
    return t.picker.startsOn(t.time.days[dayOf(weekday)], ranges.flatMap(wordsOf), local);
  });
  return <p>{t.picker.couldStart(days)}</p>;
}
