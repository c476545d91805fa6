import type { ClassTypeView } from '@contract/class-types.ts';
import type { LearningGoal } from '@contract/tracks.ts';
import type { Mark } from '@contract/week.ts';
import { type ReactNode, useState } from 'react';
import { type LinkProps, Navigate } from 'react-router';
import { type Draft, readDraft, startCourse, updateDraft } from '../../booking/draft.ts';
import { FreeTimes } from '../../booking/FreeTimes.tsx';
import { courseName } from '../../booking/labels.ts';
import type { Controlled } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Section } from '../../ui/Page.tsx';
import { GoalSection } from './GoalSection.tsx';
import { WithCourse } from './WithCourse.tsx';

export interface DraftProps {
  course: ClassTypeView;
  draft: Draft;
}

/** For the start flow's later steps, which have nothing to show without a course and times. */
export function WithStartDraft({ children }: { children: (props: DraftProps) => ReactNode }): ReactNode {
  const id = startCourse.read();
  const [draft] = useState(() => (id ? readDraft(id) : undefined));
  if (!draft?.marks.length) return <Navigate to="/start" replace />;
  return <WithCourse id={id}>{(course) => children({ course, draft })}</WithCourse>;
}

/** The way back to the picker. */
export type PickerLink = Pick<LinkProps, 'to' | 'state'>;

export function TimesSummary(props: { course: ClassTypeView; marks: Mark[]; picker: PickerLink }): ReactNode {
  const t = useText();
  return (
    <Section
      title={courseName(t, props.course.name)}
      lead={t.start.selectedTimes}
      action={
        <ButtonLink variant="quiet" {...props.picker}>
          {t.common.edit}
        </ButtonLink>
      }
    >
      <FreeTimes marks={props.marks} />
    </Section>
  );
}

/** The goal section, with each choice kept in the draft. */
export function DraftGoal({ course, draft, ...control }: Controlled<LearningGoal> & DraftProps): ReactNode {
  function onChange(goal: LearningGoal): void {
    updateDraft(draft.id, { goal });
    control.onChange(goal);
  }
  return <GoalSection language={course.language} {...control} onChange={onChange} />;
}
