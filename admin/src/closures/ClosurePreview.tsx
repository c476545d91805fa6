import type { ClosureOutcome } from '@contract/closures.ts';
import type { ReactElement } from 'react';
import { Effects, Warnings } from '../ui/Effects.tsx';
import { courseLabel, listed, useSchoolTime } from '../ui/format.ts';
import { CheckboxInput } from '../ui/inputs.tsx';
import { t } from './texts.ts';

function summaryOf({ cancelled, restored, audience: { learners } }: ClosureOutcome): string {
  const what = listed([cancelled > 0 && t.cancels(cancelled), restored > 0 && t.restores(restored)]);
  if (!what) return t.changesNothing;
  return learners > 0 ? t.summaryFor(what, learners) : t.summary(what);
}

/** With `asksAboutPast`, it adds `cancelsPastLessons` to the form whenever that would make a difference. */
export function ClosurePreview({
  asksAboutPast,
  ...outcome
}: ClosureOutcome & { asksAboutPast?: boolean }): ReactElement {
  const { dayTime } = useSchoolTime();
  const exceptions = outcome.exceptions.map(({ lesson, reason }) =>
    t.staysCancelled(`${dayTime(lesson.startsAt)} · ${courseLabel(lesson)}`, reason),
  );
  return (
    <>
      {asksAboutPast && outcome.pastLessons > 0 && (
        <CheckboxInput source="cancelsPastLessons" label={t.alsoPast(outcome.pastLessons)} hint={t.alsoPastHint} />
      )}
      <strong>{summaryOf(outcome)}</strong>
      <Warnings warnings={exceptions} />
      <Effects effects={outcome.effects} />
    </>
  );
}
