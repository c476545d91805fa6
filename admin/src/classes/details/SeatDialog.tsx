import type { AdminClass } from '@contract/classes.ts';
import type { SeatDatesBody, SeatOutcome } from '@contract/enrollments.ts';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { api, byId, call } from '../../api/client.ts';
import { Effects } from '../../ui/Effects.tsx';
import { classLabel } from '../../ui/format.ts';
import { ClassInput, LearnerInput } from '../../ui/inputs.tsx';
import { PreviewDialog } from '../../ui/Preview.tsx';
import { SeatDateInputs } from './SeatDateInputs.tsx';
import { t } from './texts.ts';

interface Seat extends SeatDatesBody {
  learner: { id: string; name: string };
  weekly: AdminClass;
}

/** A seat with dates may fit a full class, and is refused with the reason if it does not. */
function joinsWaitlist({ weekly, startsOn, endsOn }: Partial<Seat>): boolean {
  return weekly?.status === 'full' && !startsOn && !endsOn;
}

function preview({ effects, status }: SeatOutcome): ReactElement {
  if (effects.places.length === 0) return <Alert severity="info">{t.hasPlace}</Alert>;
  return (
    <>
      {status === 'waitlisted' && <div>{t.isFull}</div>}
      <Effects effects={effects} />
    </>
  );
}

/** Puts a learner in a class, or on the waitlist of a full one. Given one of the two, it asks for the other. */
export function SeatDialog({ learner, weekly, onClose }: Partial<Seat> & { onClose: () => void }): ReactElement {
  return (
    <PreviewDialog<Seat, SeatOutcome>
      title={learner ? t.addToAClass(learner.name) : t.addStudent}
      confirmLabel={(seat) => (joinsWaitlist(seat) ? t.addToWaitlist : t.addToClass)}
      defaultValues={{ learner, weekly } as Seat}
      isReady={(seat) => Boolean(seat.learner && seat.weekly)}
      send={(seat, query) => {
        const body = {
          learnerId: seat.learner.id,
          waitlist: joinsWaitlist(seat),
          startsOn: seat.startsOn,
          endsOn: seat.endsOn,
        };
        return call(api.POST('/api/admin/classes/{id}/enrollments', { ...byId(seat.weekly.id, query), body }));
      }}
      preview={preview}
      canConfirm={({ effects }) => effects.places.length > 0}
      success={({ status }, seat) =>
        (status === 'waitlisted' ? t.isWaiting : t.isIn)(seat.learner.name, classLabel(seat.weekly))
      }
      onClose={onClose}
    >
      {learner ? <ClassInput source="weekly" /> : <LearnerInput source="learner" helperText={t.someoneNew} />}
      <SeatDateInputs />
    </PreviewDialog>
  );
}
