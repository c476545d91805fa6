import type { ClosureOutcome } from '@contract/closures.ts';
import type { ReactElement } from 'react';
import { courseLabel } from '../lessons/labels.ts';
import { AudienceNotice } from '../lessons/PreviewDialog.tsx';
import { Item, ScrollBox } from '../lessons/lists.tsx';
import { plural, useSchoolTime } from '../ui/format.ts';

function summaryOf({ cancelled, restored, audience }: ClosureOutcome): string {
  const effects = [
    cancelled > 0 && `cancels ${plural(cancelled, 'lesson')}`,
    restored > 0 && `brings back ${plural(restored, 'lesson')}`,
  ].filter(Boolean);
  if (effects.length === 0) return 'No lesson that is planned so far changes.';
  return `This ${effects.join(' and ')}${audience.learners > 0 ? `, for ${plural(audience.learners, 'learner')}` : ''}.`;
}

function ClosurePreview({ outcome }: { outcome: ClosureOutcome }): ReactElement {
  const time = useSchoolTime();
  const { lessons, cancelled, restored, audience } = outcome;
  const unlisted = cancelled + restored - lessons.length;
  return (
    <>
      <strong>{summaryOf(outcome)}</strong>
      {lessons.length > 0 && (
        <ScrollBox label="Lessons affected">
          {lessons.map((lesson) => (
            <Item
              key={lesson.id}
              title={`${time.day(lesson.date)}, ${lesson.time}`}
              parts={[
                courseLabel(lesson),
                lesson.tutorName,
                plural(lesson.learners, 'learner'),
                lesson.hasBegun && 'already begun',
                cancelled > 0 && !lesson.isCancelled && 'brought back',
              ]}
            />
          ))}
          {unlisted > 0 && <span>and {unlisted.toLocaleString('en')} more</span>}
        </ScrollBox>
      )}
      <AudienceNotice audience={audience} />
    </>
  );
}

export function previewClosure(outcome: ClosureOutcome): ReactElement {
  return <ClosurePreview outcome={outcome} />;
}
