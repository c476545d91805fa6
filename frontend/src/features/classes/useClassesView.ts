import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { rememberPrefs, useSession } from '../../api/session.ts';
import { useRouteState } from '../../booking/journey.ts';
import { browserStore } from '../../storage.ts';
import type { QuizAnswers } from './quiz/scoring.ts';

type View = 'quiz' | 'recommended' | 'browse';

interface Memory {
  view?: View;
  answers?: QuizAnswers;
  bannerDismissed?: boolean;
}

const memoryStore = browserStore<Memory>('sessionStorage', 'classesView');

export interface ClassesView extends Memory {
  view: View;
  /** The filter of the browse view. */
  classType: string | undefined;
  browse: (classType?: string) => void;
  openQuiz: () => void;
  finishQuiz: (answers: QuizAnswers) => void;
  dismissBanner: () => void;
}

/** The address decides first, then what was last shown in this tab, then the account's saved answers. */
export function useClassesView(): ClassesView {
  const [params, setParams] = useSearchParams();
  const handedType = useRouteState<{ classType?: string }>()?.classType;
  const savedAnswers = useSession()?.prefs.quiz;
  const [memory, setMemory] = useState(() => memoryStore.read() ?? {});

  const classType = params.get('class_type') || handedType;
  const answers = memory.answers ?? savedAnswers ?? undefined;
  const skipsQuiz = Boolean(classType) || params.get('skip_wizard') === 'true';

  function remember(changes: Memory): void {
    memoryStore.write({ ...memory, ...changes });
    setMemory({ ...memory, ...changes });
  }

  function show(changes: Memory, query: Record<string, string> = {}): void {
    remember(changes);
    setParams(query, { replace: true });
  }

  return {
    view: skipsQuiz ? 'browse' : (memory.view ?? (answers ? 'recommended' : 'quiz')),
    classType,
    answers,
    bannerDismissed: memory.bannerDismissed,
    browse: (type) => show({ view: 'browse' }, type ? { class_type: type } : {}),
    openQuiz: () => show({ view: 'quiz' }),
    finishQuiz: (quiz) => {
      show({ view: 'recommended', answers: quiz });
      rememberPrefs({ quiz });
    },
    dismissBanner: () => remember({ bannerDismissed: true }),
  };
}
