import type { MessageKey } from '@contract/messages.ts';
import type { Language, LearningGoal } from '@contract/tracks.ts';

export function goalFault(language: Language, goal: LearningGoal): MessageKey | undefined {
  if (language === 'cantonese') return goal.cantoneseLevel ? undefined : 'cantonese_level_required';
  if (!goal.goal) return 'goal_required';
  if (goal.goal === 'hsk') return goal.goalLevel ? undefined : 'hsk_level_required';
  if (goal.goal !== 'exam') return undefined;
  if (!goal.examType) return 'exam_type_required';
  return goal.examYearPhase ? undefined : 'exam_phase_required';
}
