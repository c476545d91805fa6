import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, call } from '../../api/client.ts';
import { useGuestText } from '../../booking/guest-texts.ts';
import { lessonTitle } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { useTimes } from '../../time/useTimes.ts';
import { Button } from '../../ui/Button.tsx';
import { Badge } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { LoadFailure } from '../../ui/States.tsx';
import { useOwnText } from './texts.ts';

const PER_PAGE = 5;
const TONES = { present: 'success', late: 'warning', absent: 'error', excused: 'neutral' } as const;

export function Attendance(): ReactNode {
  const [t, own, { marks }, times] = [useText(), useOwnText(), useGuestText(), useTimes()];
  const { data, isError, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery({
    queryKey: ['me', 'attendance'],
    queryFn: ({ pageParam: offset }) =>
      call(api.GET('/api/me/attendance', { params: { query: { offset, limit: PER_PAGE } } })),
    initialPageParam: 0,
    getNextPageParam: ({ total }, _pages, offset) => (offset + PER_PAGE < total ? offset + PER_PAGE : undefined),
  });
  const lessons = data?.pages.flatMap(({ items }) => items) ?? [];
  if (isError) return <LoadFailure message={t.common.failed} onRetry={refetch} />;
  if (lessons.length === 0) return null;
  return (
    <Section title={own.attendance}>
      <ul className="divided">
        {lessons.map((lesson) => (
          <li key={lesson.id + lesson.learnerId} className="stack-tight">
            <div className="spread">
              <div>
                {times.dateTime(lesson.startsAt)}
                <p className="small muted">
                  {lessonTitle(t, lesson)} · {lesson.learnerName}
                </p>
              </div>
              {lesson.mark && <Badge tone={TONES[lesson.mark]}>{marks[lesson.mark]}</Badge>}
            </div>
            {lesson.sharedNote && <p className="inset prose">{lesson.sharedNote}</p>}
          </li>
        ))}
      </ul>
      {hasNextPage && (
        <div>
          <Button variant="quiet" busy={isFetchingNextPage} onClick={() => void fetchNextPage()}>
            {own.earlierLessons}
          </Button>
        </div>
      )}
    </Section>
  );
}
