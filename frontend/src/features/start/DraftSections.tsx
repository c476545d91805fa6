import type { ClassTypeView } from '@contract/class-types.ts';
import { type ReactNode, useState } from 'react';
import { type LinkProps, Navigate } from 'react-router';
import { readDraft, startCourse, updateDraft, type ChosenGoal, type Draft } from '../../booking/draft.ts';
import { FreeTimes } from '../../booking/FreeTimes.tsx';
import { courseName } from '../../booking/labels.ts';
import type { Controlled } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { ChooseMany } from '../../ui/Choices.tsx';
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

export function TimesSummary(props: DraftProps & { picker: PickerLink }): ReactNode {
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
      <FreeTimes marks={props.draft.marks} ifNeeded={props.draft.ifNeeded} />
    </Section>
  );
}

/** The goal section, with each choice kept in the draft. */
export function DraftGoal({ course, draft, ...control }: Controlled<ChosenGoal> & DraftProps): ReactNode {
  function onChange(goal: ChosenGoal): void {
    updateDraft(draft.id, { goal });
    control.onChange(goal);
  }
  return <GoalSection course={course} {...control} onChange={onChange} />;
}

export function SiblingsSection({ value, onChange }: Omit<Controlled<boolean>, 'error'>): ReactNode {
  const t = useText();
  return (
    <Section title={t.start.siblingsTitle}>
      <ChooseMany
        legend={t.start.siblingsLead}
        options={['together']}
        labelOf={() => t.start.withSiblings}
        value={value ? ['together'] : []}
        onChange={(chosen) => onChange(chosen.length > 0)}
      />
    </Section>
  );
}
