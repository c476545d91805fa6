import type { NamedLesson } from '@contract/calendars.ts';
import type { GuestBody } from '@contract/guests.ts';
import { useState, type ReactNode } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { useTimes } from '../time/useTimes.ts';
import { Button } from '../ui/Button.tsx';
import { ChooseOne } from '../ui/Choices.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useGuestText } from './guest-texts.ts';
import { placeLabel } from './labels.ts';

const SHOWN_AT_FIRST = 4;

interface Props {
  lessons: NamedLesson[];
  guest: GuestBody;
  label: string;
  /** The way out, beside the button that books. */
  back: ReactNode;
  onBooked: () => void;
}

/** Books a guest into one of some lessons, of which the soonest is chosen at first. */
export function LessonBooking({ lessons, guest, label, back, onBooked }: Props): ReactNode {
  const [t, own, times] = [useText(), useGuestText(), useTimes()];
  const [chosenId, setChosenId] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  const book = useAction(
    (id: string) => call(api.POST('/api/lessons/{id}/guests', { params: { path: { id } }, body: guest })),
    {
      onDone: onBooked,
    },
  );
  const byId = new Map(lessons.map((lesson) => [lesson.id, lesson]));
  // A lesson that has filled meanwhile is not swapped for another unasked.
  const id = chosenId ? byId.get(chosenId)?.id : lessons[0]?.id;

  function confirm(): void {
    setChosenId(id);
    if (id) book.run(id);
  }

  function hintOf(lesson: NamedLesson): string {
    return [times.localDateTime(lesson.startsAt), placeLabel(t, lesson), lesson.tutorName].filter(Boolean).join(' · ');
  }

  return (
    <>
      <ChooseOne
        legend={`${own.chooseLesson} · ${times.zoneName}`}
        look="cards"
        options={[...byId.keys()].slice(0, showsAll ? undefined : SHOWN_AT_FIRST)}
        labelOf={(option) => times.dateTime(byId.get(option)!.startsAt)}
        hintOf={(option) => hintOf(byId.get(option)!)}
        value={id}
        onChange={setChosenId}
      />
      {!showsAll && lessons.length > SHOWN_AT_FIRST && (
        <div>
          <Button variant="quiet" onClick={() => setShowsAll(true)}>
            {own.moreDates}
          </Button>
        </div>
      )}
      <Notice tone="error">{book.error}</Notice>
      <div className="spread">
        {back}
        <Button busy={book.busy} disabled={!id} onClick={confirm}>
          {label}
        </Button>
      </div>
    </>
  );
}
