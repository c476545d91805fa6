import { acceptedStarts, type Mark, markOf, STEP_MINUTES, weekdayOf } from '@contract/week.ts';
import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { useTimes } from '../time/useTimes.ts';
import { ZoneNote } from '../time/ZoneNote.tsx';
import { Badge } from '../ui/Notice.tsx';
import { Facts } from '../ui/Page.tsx';
import { type Run, runsByDay } from './marks.ts';

/** Marks as ranges by day. A range ends when its last half hour does. */
export function FreeTimes({ marks }: { marks: Mark[] }): ReactNode {
  const t = useText();
  const rangeOf = ({ first, last }: Run): string =>
    first === last ? t.time.clock(first) : `${t.time.clock(first)} – ${t.time.clock(last + STEP_MINUTES)}`;
  return (
    <div>
      <Facts
        items={runsByDay(marks).map(({ day, runs }) => [
          t.time.days[day],
          <div key={day} className="row">
            {runs.map((run) => (
              <Badge key={run.first} tone="success">
                {rangeOf(run)}
              </Badge>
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

  const wordsOf = ({ first, last }: Run): string[] => {
    const ends = [...new Set([first, last])].map(t.time.clock);
    return last - first > STEP_MINUTES ? [ends.join(t.picker.through)] : ends;
  };
  const days = runsByDay(starts.map(markOf)).map(({ day, runs }) => {
    const local = runs[0] ? times.localWeekly({ weekday: weekdayOf(day), startMinute: runs[0].first }) : null;
    return t.picker.startsOn(t.time.days[day], runs.flatMap(wordsOf), local);
  });
  return <p>{t.picker.couldStart(days)}</p>;
}
