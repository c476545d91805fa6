import type { AdminLesson, Substitute } from '@contract/lessons.ts';
import { FormControlLabel, Radio, RadioGroup } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useBound } from '../ui/inputs.tsx';
import { Item, ScrollBox } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { t } from './texts.ts';

function standingOf({ busyWith, isOutsideHours }: Substitute): string {
  if (busyWith) return t.busyWith(busyWith);
  return isOutsideHours ? t.outsideHours : t.free;
}

/** Who could take a lesson. Those who teach another then are shown, but cannot be chosen. */
export function SubstituteInput({ lesson }: { lesson: AdminLesson }): ReactElement {
  const { value, onChange } = useBound<string>('tutorId');
  const others = useQuery({
    queryKey: ['substitutes', lesson.id],
    queryFn: () => call(api.GET('/api/admin/lessons/{id}/substitutes', byId(lesson.id))),
    select: ({ items }) => items.filter(({ tutorId }) => tutorId !== lesson.tutorId),
  });
  return (
    <Loaded query={others} failure={t.tutorsFailed}>
      {(tutors) => (
        <ScrollBox label={t.forThisLesson}>
          {tutors.length === 0 && t.nobodyElse}
          <RadioGroup value={value} onChange={(_event, tutorId) => onChange(tutorId)} sx={{ gap: 0.5 }}>
            {tutors.map((tutor) => (
              <FormControlLabel
                key={tutor.tutorId}
                value={tutor.tutorId}
                control={<Radio />}
                disabled={tutor.busyWith !== null}
                label={<Item title={tutor.name} parts={[standingOf(tutor), tutor.isOwn && t.ownTutor]} />}
                disableTypography
              />
            ))}
          </RadioGroup>
        </ScrollBox>
      )}
    </Loaded>
  );
}
