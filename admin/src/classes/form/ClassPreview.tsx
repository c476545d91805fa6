import { splitCategories } from '@contract/choices.ts';
import type { ReactElement } from 'react';
import { useClassTypes } from '../../api/queries.ts';
import { labelOf, plural } from '../../ui/format.ts';
import { Facts, Panel } from '../../ui/page.tsx';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import type { ClassValues } from './class-values.ts';
import { useDescribe } from './useDescribe.ts';

export function ClassPreview({ values }: { values: ClassValues }): ReactElement {
  const words = useDescribe()(values);
  const type = useClassTypes().data?.find(({ id }) => id === values.classTypeId);
  const spots = values.totalSpots || 0;
  return (
    <Panel title="Class Preview">
      <Facts
        facts={{
          Type: words.classTypeId,
          Schedule: [words.day, words.time].filter(Boolean).join(' at ') || 'Not chosen yet',
          Capacity: plural(spots, 'student'),
          Status: <StatusBadge tone="good">Active (0/{spots} enrolled)</StatusBadge>,
          Category:
            splitCategories(type?.category ?? '')
              .map(labelOf)
              .join(', ') || 'General',
          Length: words.lessonMinutes,
          Level: words.track,
          Tutor: words.tutorId,
          From: words.firstDate,
          Until: words.lastDate,
          Fee: words.feeNote,
        }}
      />
    </Panel>
  );
}
