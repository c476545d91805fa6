import type { ReactNode } from 'react';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ZoneNote } from '../../time/ZoneNote.tsx';
import { Button } from '../../ui/Button.tsx';
import { Badge } from '../../ui/Notice.tsx';
import { EmptyState, Loading } from '../../ui/States.tsx';
import { ClassCard } from './ClassCard.tsx';
import styles from './Classes.module.css';
import { type QuizAnswers, recommend } from './quiz/scoring.ts';
import type { ClassesView } from './useClassesView.ts';
import { type Timetable, useAllPages } from './useTimetable.ts';

const MOST_SHOWN = 60;

interface Props {
  timetable: Timetable;
  answers: QuizAnswers;
  control: ClassesView;
}

export function Recommendations({ timetable, answers, control }: Props): ReactNode {
  const t = useText();
  const { classes, classTypes, placesIn } = timetable;
  // The best match may be on the last page.
  if (useAllPages(timetable)) return <Loading />;

  const backgrounds = new Map(classTypes.map(({ id, suitableBackgrounds }) => [id, suitableBackgrounds]));
  const results = recommend(classes, ({ classTypeId }) => backgrounds.get(classTypeId) ?? [], answers);
  const summary = [
    t.quiz.background.options[answers.background],
    answers.language === 'both' ? t.quiz.language.both : t.common.languages[answers.language],
    ...answers.goals.map((goal) => t.quiz.goals.options[goal]),
  ];

  return (
    <>
      <div className="stack-tight">
        <h2>{t.quiz.recommended}</h2>
        <div className="row">
          {summary.map((answer) => (
            <Badge key={answer}>{answer}</Badge>
          ))}
        </div>
        <div className="spread">
          <ZoneNote />
          <div className="row">
            <Button variant="secondary" onClick={() => control.openQuiz()}>
              {t.common.edit}
            </Button>
            <Button variant="secondary" onClick={() => control.browse()}>
              {t.classes.browseAll}
            </Button>
          </div>
        </div>
      </div>
      {results.length === 0 ? (
        <EmptyState glyph="尋" title={t.quiz.noneTitle} text={t.classes.noneText} />
      ) : (
        <div className={styles.cards}>
          {results.slice(0, MOST_SHOWN).map(({ item, match }) => (
            <ClassCard key={item.id} item={item} places={placesIn(item.id)} match={match} />
          ))}
        </div>
      )}
    </>
  );
}
