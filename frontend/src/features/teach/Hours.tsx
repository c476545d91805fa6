import { addMonths, MONTH, monthOf } from '@contract/dates.ts';
import type { AdminLesson } from '@contract/lessons.ts';
import { monthWords } from '@contract/wording.ts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { api, call } from '../../api/client.ts';
import { CalendarFeed } from '../../booking/CalendarFeed.tsx';
import { lessonTitle } from '../../booking/labels.ts';
import { useLocale, useText } from '../../locales/LocaleProvider.tsx';
import { useTimes, useToday } from '../../time/useTimes.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Section } from '../../ui/Page.tsx';
import { Stepper } from './Stepper.tsx';
import { useTeachText } from './texts.ts';

function Taught({ lessons }: { lessons: AdminLesson[] }): ReactNode {
  const [t, own, times] = [useText(), useTeachText(), useTimes()];
  const minutes = lessons.reduce((sum, { lessonMinutes }) => sum + lessonMinutes, 0);
  return (
    <Section title={own.taught(lessons.length, Math.round(minutes / 0.6) / 100)}>
      <ul className="divided">
        {lessons.map((lesson) => (
          <li key={lesson.id} className="spread">
            <div>
              {times.dateTime(lesson.startsAt)}
              <p className="small muted">
                {[lessonTitle(t, lesson), lesson.hasSubstitute && own.covering].filter(Boolean).join(' · ')}
              </p>
            </div>
            {t.classes.minutes(lesson.lessonMinutes)}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Hours(): ReactNode {
  const [own, today] = [useTeachText(), useToday()];
  const month = MONTH.exec(useSearchParams()[0].get('month') ?? '')?.[0] ?? monthOf(today);
  const lessons = useQuery({
    queryKey: ['me', 'teach', 'hours', month],
    queryFn: async () => (await call(api.GET('/api/teach/hours', { params: { query: { month } } }))).items,
  });
  return (
    <>
      <div className="stack">
        <Stepper
          title={monthWords(month, useLocale().locale)}
          earlier={`?month=${addMonths(month, -1)}`}
          later={`?month=${addMonths(month, 1)}`}
        />
        <Loaded query={lessons}>{(taught) => <Taught lessons={taught} />}</Loaded>
      </div>
      <CalendarFeed route="/api/teach/calendar-feed" lead={own.feedLead} hasLessons />
    </>
  );
}
