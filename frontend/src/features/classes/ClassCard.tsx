import type { ClassView } from '@contract/classes.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import { slotOf, type Slot } from '@contract/week.ts';
import { CalendarDays, Check, MapPin, Repeat, Video, type LucideIcon, Tag, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { termLabel } from '../../booking/ClassFacts.tsx';
import { useFeeLabel } from '../../booking/fees.ts';
import { classTitle, courseName, dateLabel, levelLabel, placeLabel } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { useTimes } from '../../time/useTimes.ts';
import { Badge } from '../../ui/Notice.tsx';
import { ClassActions } from './ClassActions.tsx';
import styles from './Classes.module.css';
import type { Match } from './quiz/scoring.ts';

function Seats({ item }: { item: ClassView }): ReactNode {
  const t = useText();
  const taken = item.totalSpots - item.spotsLeft;
  const isRunning = item.status === 'active' || item.status === 'full';
  return (
    <div className={styles.seats}>
      <p className="spread small">
        <span className="muted">{t.classes.enrolledOf(item.currentEnrollment, item.totalSpots)}</span>
        {isRunning && <strong>{t.classes.spotsLeft(item.spotsLeft)}</strong>}
      </p>
      <div className={styles.bar} data-status={item.status} aria-hidden="true">
        {Array.from({ length: item.totalSpots }, (_, seat) => (
          <span key={seat} data-taken={seat < taken} />
        ))}
      </div>
      {item.nextSpotOn && <p className="small muted">{t.classes.spotOpens(dateLabel(t, item.nextSpotOn))}</p>}
    </div>
  );
}

function Reasons({ item, match }: { item: ClassView; match: Match }): ReactNode {
  const t = useText();
  const reasons = [
    t.quiz.reasons.language(t.common.languages[item.language]),
    ...match.goals.map((goal) => t.quiz.reasons.goal(t.quiz.goals.options[goal])),
    ...(match.suitsBackground ? [t.quiz.reasons.background] : []),
  ];
  return (
    <ul className={`small ${styles.reasons}`}>
      {reasons.map((reason) => (
        <li key={reason} className="with-icon">
          <Check />
          {reason}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  item: ClassView;
  places: MyEnrollment[];
  /** The meeting under whose day the card stands. */
  slot?: Slot;
  /** Given among recommendations, where cards are not grouped by day. */
  match?: Match;
}

export function ClassCard({ item, places, slot = slotOf(item), match }: Props): ReactNode {
  const t = useText();
  const times = useTimes();
  const name = classTitle(t, item);
  const isOften = item.meetings.length > 1;
  const local = times.localWeekly(slot, item.firstDate);
  const Heading = match ? 'h3' : 'h4';
  const details: [LucideIcon, string | null][] = [
    [Repeat, isOften ? t.classes.meets(times.meetings(item.meetings)) : null],
    [item.roomName ? MapPin : Video, placeLabel(t, item)],
    [UserRound, item.tutorName],
    [CalendarDays, termLabel(t, item)],
    [Tag, useFeeLabel(item)],
  ];

  return (
    <article className={styles.card} aria-label={`${name}, ${times.weekly(slot)}`} data-mine={places.length > 0}>
      {match && (
        <div>
          <Badge tone={match.isPerfect ? 'success' : 'neutral'}>{match.isPerfect ? t.quiz.perfect : t.quiz.good}</Badge>
        </div>
      )}
      <div className={styles.when}>
        <p className={styles.time}>
          <strong>{match ? times.weekly(slot) : t.time.clock(slot.startMinute)}</strong>{' '}
          <span className="small muted">{t.classes.minutes(item.lessonMinutes)}</span>
        </p>
        {local && <p className="small muted">{local}</p>}
      </div>
      <div className={styles.course} data-language={item.language}>
        <Heading>
          <Link to={`/classes/${item.id}`}>{name}</Link>
        </Heading>
        <p className="small muted">
          {item.name && `${courseName(t, item.classTypeName)} · `}
          {levelLabel(t, item.track)}
        </p>
      </div>
      <ul className={`small muted ${styles.details}`}>
        {details.map(
          ([Icon, text], index) =>
            text && (
              <li key={index} className="with-icon">
                <Icon />
                {text}
              </li>
            ),
        )}
      </ul>
      {match && <Reasons item={item} match={match} />}
      <Seats item={item} />
      <div className={styles.actions}>
        <ClassActions item={item} places={places} />
      </div>
    </article>
  );
}
