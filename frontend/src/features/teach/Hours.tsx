import { addMonths, MONTH, monthOf } from '@contract/dates.ts';
import type { AdminLesson } from '@contract/lessons.ts';
import { payReasons } from '@contract/money-wording.ts';
import type { PayStatement } from '@contract/tutor-pay.ts';
import { courseWords, monthWords } from '@contract/wording.ts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { api, call } from '../../api/client.ts';
import { useSchool } from '../../api/session.ts';
import { CalendarFeed } from '../../booking/CalendarFeed.tsx';
import { useMoney } from '../../booking/fees.ts';
import { lessonTitle } from '../../booking/labels.ts';
import { useLocale, useText } from '../../locales/LocaleProvider.tsx';
import { useTimes, useToday } from '../../time/useTimes.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Badge } from '../../ui/Notice.tsx';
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

/** Left out for a tutor who is not paid through this. */
function Pay({ statement: { lines, total, hasRates, approvedAt } }: { statement: PayStatement }): ReactNode {
  const [own, { locale }, { currency }, money, times] = [
    useTeachText(),
    useLocale(),
    useSchool(),
    useMoney(),
    useTimes(),
  ];
  if (!hasRates && total === 0) return null;
  return (
    <Section
      title={own.pay(money(total))}
      action={<Badge tone={approvedAt ? 'success' : 'neutral'}>{approvedAt ? own.approved : own.notApproved}</Badge>}
    >
      {lines.length > 0 && (
        <details>
          <summary>{own.payLines}</summary>
          <ul className="divided">
            {lines.map((line) => (
              <li key={`${line.kind} ${line.id}`} className="spread">
                <div>
                  {[line.startsAt && times.date(line.startsAt), courseWords(line.title, locale)]
                    .filter(Boolean)
                    .join(' · ')}
                  <p className="small muted">{payReasons(line, currency, locale)}</p>
                </div>
                {money(line.amount)}
              </li>
            ))}
          </ul>
        </details>
      )}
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
  const pay = useQuery({
    queryKey: ['me', 'teach', 'pay', month],
    queryFn: () => call(api.GET('/api/teach/pay', { params: { query: { month } } })),
  });

  return (
    <>
      <div className="stack">
        <Stepper
          title={monthWords(month, useLocale().locale)}
          earlier={`?month=${addMonths(month, -1)}`}
          later={`?month=${addMonths(month, 1)}`}
        />
        <Loaded query={pay}>{(statement) => <Pay statement={statement} />}</Loaded>
        <Loaded query={lessons}>{(taught) => <Taught lessons={taught} />}</Loaded>
      </div>
      <CalendarFeed route="/api/teach/calendar-feed" lead={own.feedLead} hasLessons />
    </>
  );
}
