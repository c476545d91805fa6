import {
  CANTONESE_LEVELS,
  EXAM_PHASES,
  EXAM_TYPES,
  GOALS,
  HSK_LEVELS,
  type Language,
  type LearningGoal,
  NO_GOAL,
} from '@contract/tracks.ts';
import type { ReactNode } from 'react';
import { phaseLabel } from '../../booking/labels.ts';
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

export function GoalSection({ language, ...control }: Controlled<LearningGoal> & { language: Language }): ReactNode {
  const t = useText();
  return (
    <Section title={t.goal.title} lead={t.goal.lead}>
      {language === 'mandarin' ? (
        <MandarinGoal {...control} />
      ) : (
        <ChooseOne
          legend={t.goal.cantoneseQuestion}
          options={CANTONESE_LEVELS}
          labelOf={(level) => t.goal.cantoneseLevels[level]}
          value={control.value.cantoneseLevel}
          onChange={(cantoneseLevel) => control.onChange({ ...NO_GOAL, cantoneseLevel })}
          error={control.error}
        />
      )}
    </Section>
  );
}
