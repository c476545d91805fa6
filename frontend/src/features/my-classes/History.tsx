import type { MyEnrollment } from '@contract/enrollments.ts';
import { type ReactNode, useState } from 'react';
import { isLive } from '../../booking/enrollments.ts';
import { classTitle } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import type { Catalogue } from '../../locales/locale.ts';
import { useTimes } from '../../time/useTimes.ts';
import { DAY_MS } from '../../time/zones.ts';
import { Badge, Notice } from '../../ui/Notice.tsx';

function endingOf(t: Catalogue, { status, class: item }: MyEnrollment): string | undefined {
  if (status === 'offered' || status === 'waitlisted') return undefined;
  if (status === 'enrolled') return item.status === 'completed' ? t.classes.closed.completed : undefined;
  return t.mine.ended[status];
}

const NEWS_MS = 14 * DAY_MS;

/** Answers "where did it go?" for someone who follows an old mail to an offer or a class that has ended. */
export function Lapsed({ enrollments }: { enrollments: MyEnrollment[] }): ReactNode {
  const t = useText();
  const times = useTimes();
  const [now] = useState(Date.now);
  const isBack = ({ classId, learnerId }: MyEnrollment): boolean =>
    enrollments.some((other) => isLive(other) && other.classId === classId && other.learnerId === learnerId);
  return enrollments.map((enrollment) => {
    const { id, status, endedAt, learnerName, class: item } = enrollment;
    if (status !== 'expired' && status !== 'cancelled') return null;
    if (!endedAt || now - Date.parse(endedAt) > NEWS_MS || isBack(enrollment)) return null;
    const name = `${classTitle(t, item)} · ${times.meetings(item.meetings)}`;
    return (
      <Notice key={id} tone="warning">
        <strong>{name}</strong>
        <p>{t.mine.lapsed[status](learnerName, times.date(endedAt))}</p>
      </Notice>
    );
  });
}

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
              {classTitle(t, enrollment.class)} · {times.meetings(enrollment.class.meetings)}
              <p className="small muted">{enrollment.learnerName}</p>
            </div>
            <Badge>{endingOf(t, enrollment)}</Badge>
          </li>
        ))}
      </ul>
    </details>
  );
}
