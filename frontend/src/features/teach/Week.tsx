import { addDays } from '@contract/dates.ts';
import { LIMITS } from '@contract/limits.ts';
import type { TaughtLesson } from '@contract/teaching.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { api, call } from '../../api/client.ts';
import { dateLabel, lessonTitle, levelLabel, placeLabel } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { useTimes, useToday } from '../../time/useTimes.ts';
import { ZoneNote } from '../../time/ZoneNote.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Badge } from '../../ui/Notice.tsx';
import { Stepper } from './Stepper.tsx';
import styles from './Teach.module.css';
import { useTeachText } from './texts.ts';

function useLessons(from: string, to: string): UseQueryResult<TaughtLesson[]> {
  return useQuery({
    queryKey: ['me', 'teach', 'lessons', from, to],
    queryFn: async () =>
      (await call(api.GET('/api/teach/lessons', { params: { query: { from, to, limit: LIMITS.pageSize } } }))).items,
    refetchInterval: 60_000,
  });
}

export function LessonBadges({ lesson }: { lesson: TaughtLesson }): ReactNode {
  const [t, own] = [useText(), useTeachText()];
  if (lesson.isCancelled) return <Badge tone="error">{lesson.closureName ?? t.classes.closed.cancelled}</Badge>;
  return (
    <div className="row">
      {lesson.hasSubstitute && <Badge>{own.covering}</Badge>}
      {lesson.isCoverAsked && <Badge tone="warning">{own.coverAsked}</Badge>}
    </div>
  );
}

function Lessons({ lessons, empty }: { lessons: TaughtLesson[]; empty?: string }): ReactNode {
  const [t, own, times] = [useText(), useTeachText(), useTimes()];
  if (lessons.length === 0) return <p className="muted">{empty}</p>;
  return lessons.map((lesson) => {
    const { id, startsAt, learners, guests, onLeave, isCancelled } = lesson;
    const people = [own.learners(learners), guests > 0 && own.guests(guests), onLeave > 0 && own.onLeave(onLeave)];
    return (
      <Link key={id} to={`/teach/lessons/${id}`} className={`card stack-tight ${styles.lesson}`}>
        <div className="spread">
          <span className={styles.time}>{times.dateTime(startsAt)}</span>
          <LessonBadges lesson={lesson} />
        </div>
        <div>
          {lessonTitle(t, lesson)} · {levelLabel(t, lesson.track)}
          {!isCancelled && (
            <p className="small muted">{[placeLabel(t, lesson), ...people].filter(Boolean).join(' · ')}</p>
          )}
        </div>
      </Link>
    );
  });
}

export function Week(): ReactNode {
  const [t, own, today] = [useText(), useTeachText(), useToday()];
  const weeks = Math.trunc(Number(useSearchParams()[0].get('week'))) % 520 || 0;
  const from = addDays(today, 1 + 7 * weeks);
  const [recent, week] = [useLessons(addDays(today, -7), today), useLessons(from, addDays(from, 6))];
  return (
    <>
      <Loaded query={recent}>
        {(lessons) => {
          const unmarked = lessons.filter(
            ({ date, isCancelled, marked, learners }) => date < today && !isCancelled && marked < learners,
          );
          return (
            <>
              <section className="stack" aria-label={own.today}>
                <h2>{own.today}</h2>
                <Lessons lessons={lessons.filter(({ date }) => date === today)} empty={own.nothingToday} />
              </section>
              {unmarked.length > 0 && (
                <section className="stack" aria-label={own.toMark}>
                  <h2>{own.toMark}</h2>
                  <Lessons lessons={unmarked} />
                </section>
              )}
            </>
          );
        }}
      </Loaded>
      <div className="stack">
        <Stepper
          title={`${dateLabel(t, from)} – ${dateLabel(t, addDays(from, 6))}`}
          earlier={`?week=${weeks - 1}`}
          later={`?week=${weeks + 1}`}
        />
        <Loaded query={week}>{(lessons) => <Lessons lessons={lessons} empty={own.nothingThen} />}</Loaded>
        <ZoneNote />
      </div>
    </>
  );
}
