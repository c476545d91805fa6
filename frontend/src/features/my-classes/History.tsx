import type { MyEnrollment } from '@contract/enrollments.ts';
import { slotOf } from '@contract/week.ts';
import type { ReactNode } from 'react';
import { courseName } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import type { Catalogue } from '../../locales/locale.ts';
import { useTimes } from '../../time/useTimes.ts';
import { Badge } from '../../ui/Notice.tsx';

function endingOf(t: Catalogue, { status, class: item }: MyEnrollment): string | undefined {
  if (status === 'offered' || status === 'waitlisted') return undefined;
  if (status === 'enrolled') return item.status === 'completed' ? t.classes.closed.completed : undefined;
  return t.mine.ended[status];
}

/** Answers "where did it go?" for someone who follows an old mail to an offer that has lapsed. */
export function History({ enrollments }: { enrollments: MyEnrollment[] }): ReactNode {
  const t = useText();
  const times = useTimes();
  const ended = enrollments.filter((enrollment) => endingOf(t, enrollment));
  if (ended.length === 0) return null;
  return (
    <details>
      <summary>{t.mine.history}</summary>
      <ul className="divided">
        {ended.map((enrollment) => (
          <li key={enrollment.id} className="spread">
            <div>
              {courseName(t, enrollment.class.classTypeName)} · {times.weekly(slotOf(enrollment.class))}
              <p className="small muted">{enrollment.learnerName}</p>
            </div>
            <Badge>{endingOf(t, enrollment)}</Badge>
          </li>
        ))}
      </ul>
    </details>
  );
}
