import { TIMETABLE_PATH } from '@contract/pages.ts';
import { useEffect, useState } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router';
import { rememberPrefs, useSession } from '../../api/session.ts';
import { lastClassList, useRouteState } from '../../booking/journey.ts';
import { browserStore } from '../../storage.ts';
import { type Filters, filtersIn, skipsQuiz } from './filters.ts';
import type { QuizAnswers } from './quiz/scoring.ts';

type View = 'quiz' | 'recommended' | 'browse';

/** Each is an entry in the browser's history, so that Back leads to the one before. */
interface Screen {
  view: View;
  quizStep?: number;
  classType?: string;
  filters?: Filters;
}

interface Memory {
  view?: View;
  answers?: QuizAnswers;
  /** Those of a quiz that is under way. */
  answersSoFar?: Partial<QuizAnswers>;
  bannerDismissed?: boolean;
}

const memoryStore = browserStore<Memory>('sessionStorage', 'classesView');

export interface ClassesView extends Memory {
  view: View;
  quizStep: number;
  /** The filter of the browse view. */
  classType: string | undefined;
  filters: Filters;
  browse: (classType?: string) => void;
  filter: (filters: Filters) => void;
  openQuiz: (step?: number) => void;
  answer: (answers: Partial<QuizAnswers>) => void;
  finishQuiz: (answers: QuizAnswers) => void;
  dismissBanner: () => void;
}

function addressOf({ classType = '', filters }: Partial<Screen>, bare = '/classes'): string {
  const given = Object.entries({ class_type: classType, ...filters }).filter(([, value]) => value);
  return given.length > 0 ? `/classes?${new URLSearchParams(given)}` : bare;
}

/** The address decides first, then the history entry, what this tab last showed, and the account's saved answers. */
export function useClassesView(): ClassesView {
  const [params] = useSearchParams();
  const { search } = useLocation();
  const navigate = useNavigate();
  const entry = useRouteState<Partial<Screen>>() ?? {};
  const savedAnswers = useSession()?.prefs.quiz;
  const [memory, setMemory] = useState(() => memoryStore.read() ?? {});

  const classType = params.get('class_type') || entry.classType;
  const answers = memory.answers ?? savedAnswers ?? undefined;
  const answersSoFar = memory.answersSoFar ?? answers ?? {};
  const filters = filtersIn(params);
  const view =
    classType || skipsQuiz(params) ? 'browse' : (entry.view ?? memory.view ?? (answers ? 'recommended' : 'quiz'));
  const quizStep = entry.quizStep ?? 1;

  const address = classType ? addressOf({ classType, filters }) : `/classes${search}`;
  useEffect(() => lastClassList.write(address), [address]);

  function remember(changes: Memory): void {
    memoryStore.write({ ...memory, ...changes });
    setMemory({ ...memory, ...changes });
  }

  function show(screen: Screen, changes: Memory = {}): void {
    remember({ view: screen.view, ...changes });
    const isFilter = view === 'browse' && screen.view === 'browse';
    // An entry that a link made names no view, and Back would otherwise find the tab's latest one there.
    if (!isFilter && !entry.view) void navigate(address, { replace: true, state: { view } });
    void navigate(addressOf(screen, isFilter ? TIMETABLE_PATH : undefined), { replace: isFilter, state: screen });
  }

  return {
    ...memory,
    view,
    quizStep,
    classType,
    answers,
    answersSoFar,
    filters,
    browse: (type) => show({ view: 'browse', classType: type, filters }),
    filter: (chosen) => show({ view: 'browse', classType, filters: chosen }),
    openQuiz: (step = 1) => show({ view: 'quiz', quizStep: step }),
    answer: (given) => remember({ answersSoFar: { ...answersSoFar, ...given } }),
    finishQuiz: (quiz) => {
      show({ view: 'recommended' }, { answers: quiz });
      rememberPrefs({ quiz });
    },
    dismissBanner: () => remember({ bannerDismissed: true }),
  };
}
