import { BACKGROUNDS, QUIZ_GOALS, QUIZ_LANGUAGES } from '@contract/choices.ts';
import { type ReactNode, useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { useText } from '../../../locales/LocaleProvider.tsx';
import { Button } from '../../../ui/Button.tsx';
import { ChooseMany, ChooseOne } from '../../../ui/Choices.tsx';
import { Steps } from '../../../ui/Steps.tsx';
import styles from '../Classes.module.css';
import type { ClassesView } from '../useClassesView.ts';

export function Quiz({ control }: { control: ClassesView }): ReactNode {
  const t = useText();
  const card = useRef<HTMLElement>(null);
  const navigate = useNavigate();
  const { quizStep: step, answersSoFar: { background, language, goals = [] } = {}, answer } = control;
  const isAnswered = Boolean([background, language, goals.length][step - 1]);

  const shownStep = useRef(step);
  useEffect(() => {
    if (shownStep.current !== step) card.current?.querySelector('input')?.focus();
    shownStep.current = step;
  }, [step]);

  function advance(): void {
    if (step < 3) control.openQuiz(step + 1);
    else if (background && language) control.finishQuiz({ background, language, goals });
  }

  return (
    <section ref={card} className={`card stack-loose ${styles.quiz}`} aria-label={t.quiz.name}>
      <Steps names={t.quiz.steps} current={step} />
      {step === 1 && (
        <ChooseOne
          look="cards"
          legend={t.quiz.background.question}
          options={BACKGROUNDS}
          labelOf={(option) => t.quiz.background.options[option]}
          value={background}
          onChange={(chosen) => answer({ background: chosen })}
        />
      )}
      {step === 2 && (
        <ChooseOne
          look="cards"
          legend={t.quiz.language.question}
          options={QUIZ_LANGUAGES}
          labelOf={(option) => (option === 'both' ? t.quiz.language.both : t.common.languages[option])}
          value={language}
          onChange={(chosen) => answer({ language: chosen })}
        />
      )}
      {step === 3 && (
        <ChooseMany
          look="cards"
          legend={t.quiz.goals.question}
          options={QUIZ_GOALS}
          labelOf={(option) => t.quiz.goals.options[option]}
          value={goals}
          onChange={(chosen) => answer({ goals: chosen })}
        />
      )}
      <div className="spread">
        <Button variant="quiet" onClick={() => control.browse()}>
          {t.quiz.skip}
        </Button>
        <div className="row">
          {step > 1 && (
            <Button variant="secondary" onClick={() => void navigate(-1)}>
              {t.common.back}
            </Button>
          )}
          <Button disabled={!isAnswered} onClick={advance}>
            {step < 3 ? t.quiz.next : t.quiz.finish}
          </Button>
        </div>
      </div>
    </section>
  );
}
