import { inWeekOrder, slotOf, weekMinute, type DayAndTime } from '@contract/week.ts';
import type { ReactNode } from 'react';
import { useTimes } from './useTimes.ts';

function ZonedTime({ local, children }: { local: string | null; children: ReactNode }): ReactNode {
  const { zoneName } = useTimes();
  return (
    <div>
      {children} <span className="small muted unbroken">{zoneName}</span>
      {local && <div className="small muted">{local}</div>}
    </div>
  );
}

/** A date and time at the school, with the viewer's own below when it differs. */
export function When({ at }: { at: string }): ReactNode {
  const times = useTimes();
  return (
    <ZonedTime local={times.localDateTime(at)}>
      <time dateTime={at}>{times.dateTime(at)}</time>
    </ZonedTime>
  );
}

export function WhenWeekly({ meetings, from }: { meetings: DayAndTime[]; from?: string | null }): ReactNode {
  const times = useTimes();
  return inWeekOrder(meetings.map(slotOf)).map((slot) => (
    <ZonedTime key={weekMinute(slot)} local={times.localWeekly(slot, from)}>
      {times.weekly(slot)}
    </ZonedTime>
  ));
}
