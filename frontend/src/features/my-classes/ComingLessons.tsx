import type { EnrollmentCalendar, LessonView } from '@contract/calendars.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import { type ReactNode, useState } from 'react';
import { placeLabel } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { useTimes } from '../../time/useTimes.ts';
import { Button } from '../../ui/Button.tsx';
import { Badge } from '../../ui/Notice.tsx';
import { LessonLeave } from './Leave.tsx';

const SHOWN_AT_FIRST = 4;

function isChanged({ isCancelled, movedFrom, isMakeUp, hasSubstitute, hasOwnRoom }: LessonView): boolean {
  return isCancelled || movedFrom !== null || isMakeUp || hasSubstitute || hasOwnRoom;
}

function Changes({ lesson }: { lesson: LessonView }): ReactNode {
  const t = useText();
  const times = useTimes();
  if (lesson.isCancelled) return <Badge tone="error">{t.classes.closed.cancelled}</Badge>;
  return (
    <div className="row">
      {lesson.movedFrom && <Badge tone="warning">{t.mine.movedFrom(times.dateTime(lesson.movedFrom))}</Badge>}
      {lesson.isMakeUp && <Badge tone="success">{t.mine.makeUp}</Badge>}
      {lesson.hasOwnRoom && <Badge tone="warning">{placeLabel(t, lesson)}</Badge>}
      {lesson.hasSubstitute && lesson.tutorName && <Badge>{t.mine.taughtBy(lesson.tutorName)}</Badge>}
    </div>
  );
}

/** The next few lessons and every changed one, so that no change is folded away. */
export function ComingLessons({
  enrollment,
  calendar,
}: {
  enrollment: MyEnrollment;
  calendar: EnrollmentCalendar;
}): ReactNode {
  const { lessons, leaveLessonIds } = calendar;
  const t = useText();
  const times = useTimes();
  const [showsAll, setShowsAll] = useState(false);
  const brief = lessons.filter(
    (lesson, index) => index < SHOWN_AT_FIRST || isChanged(lesson) || leaveLessonIds.includes(lesson.id),
  );

  return (
    <div className="inset">
      <h4>
        {t.mine.comingLessons} <span className="small muted">· {times.zoneName}</span>
      </h4>
      <ul className="divided">
        {(showsAll ? lessons : brief).map((lesson) => {
          const When = lesson.isCancelled ? 's' : 'span';
          const local = lesson.isCancelled ? null : times.localDateTime(lesson.startsAt);
          return (
            <li key={lesson.id} className="spread">
              <div>
                <When>{times.dateTime(lesson.startsAt)}</When>
                {[local, lesson.closureName, lesson.note].map(
                  (line, index) =>
                    line && (
                      <p key={index} className="small muted">
                        {line}
                      </p>
                    ),
                )}
              </div>
              {isChanged(lesson) && <Changes lesson={lesson} />}
              {!lesson.isCancelled && (
                <LessonLeave enrollment={enrollment} lesson={lesson} isOnLeave={leaveLessonIds.includes(lesson.id)} />
              )}
            </li>
          );
        })}
      </ul>
      {brief.length < lessons.length && (
        <Button variant="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t.mine.showFewer : t.mine.showAll(lessons.length)}
        </Button>
      )}
    </div>
  );
}
