import type { ReactNode } from 'react';
import { classTitle, placeLabel } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { useTimes } from '../../time/useTimes.ts';
import styles from './MyClasses.module.css';
import { MeetingLink, type Seat } from './PlaceCards.tsx';

/** The family's soonest lesson, with the way into it. */
export function NextLesson({ seats }: { seats: Seat[] }): ReactNode {
  const t = useText();
  const times = useTimes();
  const [soonest] = seats
    .flatMap(({ enrollment, calendar }) => (calendar?.nextLesson ? [{ enrollment, lesson: calendar.nextLesson }] : []))
    .sort((a, b) => a.lesson.startsAt.localeCompare(b.lesson.startsAt));
  if (!soonest) return null;

  const { enrollment, lesson } = soonest;
  const details = [classTitle(t, enrollment.class), enrollment.learnerName];
  return (
    <section className={`spread ${styles.next}`} aria-label={t.mine.nextLesson}>
      <div className="stack-tight">
        <h2>{t.mine.nextLesson}</h2>
        <div>
          <time dateTime={lesson.startsAt}>{times.dateTime(lesson.startsAt)}</time>
          <p className="small">{times.zoneName}</p>
          <p className="small">{times.localDateTime(lesson.startsAt)}</p>
        </div>
        <p>{details.join(' · ')}</p>
        <p className="small">{placeLabel(t, lesson)}</p>
      </div>
      {!lesson.roomName && <MeetingLink href={enrollment.meetingLink} />}
    </section>
  );
}
