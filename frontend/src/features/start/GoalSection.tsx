import type { ClassTypeView, LevelView } from '@contract/class-types.ts';
import { goalFault } from '@contract/goals.ts';
import type { MessageKey } from '@contract/messages.ts';
import {
  CANTONESE_LEVELS,
  EXAM_PHASES,
  EXAM_TYPES,
  GOALS,
  HSK_LEVELS,
  type LearningGoal,
  NO_GOAL,
} from '@contract/tracks.ts';
import type { ReactNode } from 'react';
import type { ChosenGoal } from '../../booking/draft.ts';
import { levelLabel, phaseLabel } from '../../booking/labels.ts';
import { ageBandsOf } from '../../booking/likely-learner.ts';
import type { Controlled } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ChooseOne } from '../../ui/Choices.tsx';
import { Section } from '../../ui/Page.tsx';

/** A choice clears the ones below it. The error belongs to the first question that has no answer. */
function MandarinGoal({ value, onChange, error }: Controlled<LearningGoal>): ReactNode {
  const t = useText();
  const { goal, goalLevel, examType, examYearPhase } = value;
  return (
    <>
      <ChooseOne
        look="cards"
        legend={t.goal.question}
        options={GOALS}
        labelOf={(option) => t.goal.goals[option]}
        value={goal}
        onChange={(chosen) => onChange({ ...NO_GOAL, goal: chosen })}
        error={goal ? undefined : error}
      />
      {goal === 'hsk' && (
        <ChooseOne
          legend={t.goal.hskQuestion}
          options={HSK_LEVELS}
          labelOf={(level) => `HSK ${level}`}
          value={goalLevel}
          onChange={(chosen) => onChange({ ...value, goalLevel: chosen })}
          error={error}
        />
      )}
      {goal === 'exam' && (
        <ChooseOne
          legend={t.goal.examQuestion}
          options={EXAM_TYPES}
          value={examType}
          onChange={(chosen) => onChange({ ...NO_GOAL, goal, examType: chosen })}
          error={examType ? undefined : error}
        />
      )}
      {examType && (
        <ChooseOne
          legend={t.goal.phaseQuestion}
          options={EXAM_PHASES[examType]}
          labelOf={(phase) => phaseLabel(t, phase)}
          value={examYearPhase}
          onChange={(chosen) => onChange({ ...value, examYearPhase: chosen })}
          error={error}
        />
      )}
    </>
  );
}

function CantoneseGoal({ value, onChange, error }: Controlled<LearningGoal>): ReactNode {
  const t = useText();
  return (
    <ChooseOne
      legend={t.goal.cantoneseQuestion}
      options={CANTONESE_LEVELS}
      labelOf={(level) => t.goal.cantoneseLevels[level]}
      value={value.cantoneseLevel}
      onChange={(cantoneseLevel) => onChange({ ...NO_GOAL, cantoneseLevel })}
      error={error}
    />
  );
}

function OwnLevel({ levels, value, onChange, error }: Controlled<ChosenGoal> & { levels: LevelView[] }): ReactNode {
  const t = useText();
  return (
    <ChooseOne
      legend={t.goal.levelQuestion}
      options={levels.map(({ track }) => track)}
      labelOf={(track) => levelLabel(t, track)}
      hintOf={(track) =>
        ageBandsOf(track, levels)
          .map((band) => t.learners.bands[band])
          .join(' / ')
      }
      value={value.track}
      onChange={(track) => onChange({ ...NO_GOAL, track })}
      error={error}
    />
  );
}

/** What is still to choose. A goal from before the course had its own levels stays good. */
export function missingChoice({ language, levels }: ClassTypeView, goal: ChosenGoal): MessageKey | undefined {
  const fault = goal.track ? undefined : goalFault(language, goal);
  return fault && (levels.length > 0 ? 'level_required' : fault.message);
}

export function GoalSection({ course, ...control }: Controlled<ChosenGoal> & { course: ClassTypeView }): ReactNode {
  const t = useText();
  const BuiltInGoal = course.language === 'mandarin' ? MandarinGoal : CantoneseGoal;
  return (
    <Section title={t.goal.title} lead={t.goal.lead}>
      {course.levels.length > 0 ? <OwnLevel levels={course.levels} {...control} /> : <BuiltInGoal {...control} />}
    </Section>
  );
}
