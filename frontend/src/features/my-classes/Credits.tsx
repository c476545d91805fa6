import type { CreditView } from '@contract/guests.ts';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api, call } from '../../api/client.ts';
import { courseName, dateLabel, levelLabel } from '../../booking/labels.ts';
import { LessonBooking } from '../../booking/LessonBooking.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import { useTimes } from '../../time/useTimes.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useFlash } from '../../ui/Flash.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Badge, Notice } from '../../ui/Notice.tsx';
import { Card } from './Card.tsx';
import { useOwnText } from './texts.ts';

export function CreditCard({ credit }: { credit: CreditView }): ReactNode {
  const [t, own, times, flash] = [useText(), useOwnText(), useTimes(), useFlash()];
  const [isBooking, setBooking] = useState(false);
  const { id, learnerId, learnerName, classTypeName, track, expiresOn, missedAt } = credit;
  const lessons = useQuery({
    queryKey: ['me', 'credits', id],
    queryFn: async () => (await call(api.GET('/api/me/credits/{id}/lessons', { params: { path: { id } } }))).items,
  });
  const close = (): void => setBooking(false);
  return (
    <Card
      name={courseName(t, classTypeName)}
      learnerName={learnerName}
      badge={<Badge>{own.useBy(dateLabel(t, expiresOn))}</Badge>}
    >
      <div>
        <p>
          {own.oneLesson} · {levelLabel(t, track)}
        </p>
        {missedAt && <p className="small muted">{own.missed(times.dateTime(missedAt))}</p>}
      </div>
      <Loaded query={lessons}>
        {({ length }) =>
          length > 0 ? (
            <div className="row">
              <Button onClick={() => setBooking(true)}>{own.bookMakeUp}</Button>
            </div>
          ) : (
            <Notice>{own.noSeat}</Notice>
          )
        }
      </Loaded>
      {isBooking && (
        <Dialog title={own.bookMakeUp} onClose={close}>
          <LessonBooking
            lessons={lessons.data ?? []}
            guest={{ kind: 'makeup', learnerId, creditId: id }}
            label={own.bookMakeUp}
            back={
              <Button variant="secondary" onClick={close}>
                {t.common.cancel}
              </Button>
            }
            onBooked={() => flash(own.makeUpBooked)}
          />
        </Dialog>
      )}
    </Card>
  );
}

export function EarlierCredits({ credits }: { credits: CreditView[] }): ReactNode {
  const [t, own] = [useText(), useOwnText()];
  if (credits.length === 0) return null;
  return (
    <details>
      <summary>{own.earlierCredits}</summary>
      <ul className="divided">
        {credits.map(({ id, classTypeName, learnerName, expiresOn, status }) => (
          <li key={id} className="spread">
            <div>
              {courseName(t, classTypeName)} · {own.useBy(dateLabel(t, expiresOn))}
              <p className="small muted">{learnerName}</p>
            </div>
            <Badge>{own.creditStatuses[status]}</Badge>
          </li>
        ))}
      </ul>
    </details>
  );
}
