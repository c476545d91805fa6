import type { GuestView } from '@contract/guests.ts';
import { type ReactNode, useState } from 'react';
import { classTitle, lessonTitle, placeLabel } from '../../booking/labels.ts';
import { MeetingLink } from '../../booking/MeetingLink.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import { useTimes } from '../../time/useTimes.ts';
import styles from './MyClasses.module.css';
import type { Seat } from './queries.ts';

/** The family's soonest lesson, with the way into it. */
export function NextLesson({ seats, guests }: { seats: Seat[]; guests: GuestView[] }): ReactNode {
  const t = useText();
  const times = useTimes();
  const [now] = useState(Date.now);
  const [soonest] = [
    ...seats.flatMap(({ enrollment, calendar }) =>
      calendar?.nextLesson
        ? { ...enrollment, lesson: calendar.nextLesson, title: classTitle(t, enrollment.class) }
        : [],
    ),
    ...guests.flatMap((guest) =>
      Date.parse(guest.lesson.endsAt) > now ? { ...guest, title: lessonTitle(t, guest.lesson) } : [],
    ),
  ].sort((a, b) => a.lesson.startsAt.localeCompare(b.lesson.startsAt));
  if (!soonest) return null;

  const { lesson, title, learnerName, meetingLink } = soonest;
  const details = [title, learnerName];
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
      {!lesson.roomName && <MeetingLink href={meetingLink} />}
    </section>
  );
}
