/** Free of zod, so that a page can check a goal without loading it. */
import type { MessageKey } from './messages.ts';
import { EXAM_PHASES, type Language, type LearningGoal } from './tracks.ts';

export interface GoalFault {
  field: keyof LearningGoal;
  message: MessageKey;
}

/** The first choice that a goal still lacks for a course in this language. */
export function goalFault(language: Language, goal: Partial<LearningGoal>): GoalFault | undefined {
  if (language === 'cantonese') {
    return goal.cantoneseLevel ? undefined : { field: 'cantoneseLevel', message: 'cantonese_level_required' };
  }
  if (!goal.goal) return { field: 'goal', message: 'goal_required' };
  if (goal.goal === 'hsk') return goal.goalLevel ? undefined : { field: 'goalLevel', message: 'hsk_level_required' };
  if (goal.goal !== 'exam') return undefined;
  if (!goal.examType) return { field: 'examType', message: 'exam_type_required' };
  const hasPhase = EXAM_PHASES[goal.examType].includes(goal.examYearPhase ?? '');
  return hasPhase ? undefined : { field: 'examYearPhase', message: 'exam_phase_required' };
}
