import type { AdminClass } from '@contract/classes.ts';
import type { Effects } from '@contract/effects.ts';
import type { SeatDatesBody } from '@contract/enrollments.ts';
import type { Student } from '@contract/students.ts';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { SeatDateInputs } from '../classes/details/SeatDateInputs.tsx';
import { common } from '../i18n/common.ts';
import { showEffects } from '../ui/Effects.tsx';
import { classLabel } from '../ui/format.ts';
import { CheckboxInput, ClassInput } from '../ui/inputs.tsx';
import { PreviewDialog } from '../ui/Preview.tsx';
import { t } from './texts.ts';

interface Choice extends SeatDatesBody {
  weekly: AdminClass;
  waitlist: boolean;
}

/** Adds these learners to one class, in their order: all of them or, if one is refused, none. */
export function GroupSeatDialog({ students, onClose }: { students: Student[]; onClose: () => void }): ReactElement {
  const learnerIds = students.map(({ id }) => id);
  return (
    <PreviewDialog<Choice, { effects: Effects }>
      title={t.addThese(common.students(students.length))}
      confirmLabel={t.addToClass}
      defaultValues={{ waitlist: false } as Choice}
      isReady={({ weekly }) => Boolean(weekly)}
      send={({ weekly, ...terms }, query) =>
        call(
          api.POST('/api/admin/classes/{id}/enrollments/batch', {
            ...byId(weekly.id, query),
            body: { learnerIds, ...terms },
          }),
        )
      }
      preview={(outcome) =>
        outcome.effects.places.length > 0 ? showEffects(outcome) : <Alert severity="info">{t.allHavePlaces}</Alert>
      }
      canConfirm={({ effects }) => effects.places.length > 0}
      success={(_outcome, { weekly }) => t.wereAdded(classLabel(weekly))}
      onClose={onClose}
    >
      <ClassInput source="weekly" />
      <SeatDateInputs />
      <CheckboxInput source="waitlist" label={t.waitlistTheRest} />
    </PreviewDialog>
  );
}
