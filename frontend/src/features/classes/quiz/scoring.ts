import type { Prefs } from '@contract/accounts.ts';
import { type Background, splitCategories } from '@contract/choices.ts';
import type { ClassView } from '@contract/classes.ts';

export type QuizAnswers = NonNullable<Prefs['quiz']>;

type Scorable = Pick<ClassView, 'language' | 'classTypeName' | 'classTypeCategory' | 'spotsLeft' | 'status'>;

export interface Match {
  score: number;
  isPerfect: boolean;
  goals: QuizAnswers['goals'];
  suitsBackground: boolean;
}

const POINTS = { language: 3, goal: 2, background: 1 };
const PERFECT_SCORE = 4;

/** A class type without a category goes by its name, and is general. */
function matchOf(item: Scorable, backgrounds: readonly Background[], answers: QuizAnswers): Match {
  const categories = splitCategories(item.classTypeCategory || `${item.classTypeName},general`);
  const goals = answers.goals.filter((goal) => categories.includes(goal));
  const suitsBackground = backgrounds.includes(answers.background);
  const score = POINTS.language + goals.length * POINTS.goal + (suitsBackground ? POINTS.background : 0);
  return { score, isPerfect: score >= PERFECT_SCORE, goals, suitsBackground };
}

/** Running classes in a language that was asked for: best first, then the most spots left. */
export function recommend<Item extends Scorable>(
  classes: Item[],
  backgroundsOf: (item: Item) => readonly Background[],
  answers: QuizAnswers,
): { item: Item; match: Match }[] {
  return classes
    .filter(({ status }) => status === 'active' || status === 'full')
    .filter(({ language }) => answers.language === 'both' || answers.language === language)
    .map((item) => ({ item, match: matchOf(item, backgroundsOf(item), answers) }))
    .sort((a, b) => b.match.score - a.match.score || b.item.spotsLeft - a.item.spotsLeft);
}
