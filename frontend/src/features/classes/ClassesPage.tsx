import type { ReactNode } from 'react';
import { useSession } from '../../api/session.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Page } from '../../ui/Page.tsx';
import { LoadFailure, Loading } from '../../ui/States.tsx';
import { BrowseHeading, WeekTimetable } from './Browse.tsx';
import { FilterBar } from './FilterBar.tsx';
import { OtherTimes } from './OtherTimes.tsx';
import { Quiz } from './quiz/Quiz.tsx';
import { Recommendations } from './Recommendations.tsx';
import { useClassesView } from './useClassesView.ts';
import { useTimetable } from './useTimetable.ts';

export function ClassesPage(): ReactNode {
  const t = useText();
  const account = useSession();
  const control = useClassesView();
  const { view, answers, classType } = control;
  const { timetable, failed, retry } = useTimetable(classType);

  function results(): ReactNode {
    if (failed) return <LoadFailure message={t.classes.loadFailed} onRetry={retry} />;
    if (view === 'quiz') return null;
    if (!timetable) return <Loading />;
    return (
      <>
        {view === 'recommended' && answers ? (
          <Recommendations timetable={timetable} answers={answers} control={control} />
        ) : (
          <div className="stack">
            {timetable.classes.length > 0 && <FilterBar classes={timetable.classes} control={control} />}
            <WeekTimetable timetable={timetable} control={control} />
          </div>
        )}
        <OtherTimes classTypes={timetable.classTypes} control={control} />
      </>
    );
  }

  return (
    <Page
      title={t.classes.title}
      lead={view === 'quiz' && t.quiz.lead}
      width={view === 'quiz' ? 'medium' : 'wide'}
      before={account && <p className="eyebrow">{t.classes.hello(account.name)}</p>}
    >
      {view === 'quiz' && <Quiz control={control} />}
      {view === 'browse' && <BrowseHeading control={control} />}
      {results()}
    </Page>
  );
}
