import { BACKGROUNDS, QUIZ_GOALS, QUIZ_LANGUAGES } from '@contract/choices.ts';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useText } from '../../../locales/LocaleProvider.tsx';
import { Button } from '../../../ui/Button.tsx';
import { ChooseMany, ChooseOne } from '../../../ui/Choices.tsx';
import { Steps } from '../../../ui/Steps.tsx';
import styles from '../Classes.module.css';
import type { QuizAnswers } from './scoring.ts';

interface Props {
  initial: QuizAnswers | undefined;
  onFinish: (answers: QuizAnswers) => void;
  onSkip: () => void;
}

export function Quiz({ initial, onFinish, onSkip }: Props): ReactNode {
  const t = useText();
  const card = useRef<HTMLElement>(null);
  const [step, setStep] = useState(1);
  const [background, setBackground] = useState(initial?.background);
  const [language, setLanguage] = useState(initial?.language);
  const [goals, setGoals] = useState(initial?.goals ?? []);
  const isAnswered = Boolean([background, language, goals.length][step - 1]);

  function goTo(next: number): void {
    flushSync(() => setStep(next));
    card.current?.querySelector('input')?.focus();
  }

  function advance(): void {
    if (step < 3) goTo(step + 1);
    else if (background && language) onFinish({ background, language, goals });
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
          onChange={setBackground}
        />
      )}
      {step === 2 && (
        <ChooseOne
          look="cards"
          legend={t.quiz.language.question}
          options={QUIZ_LANGUAGES}
          labelOf={(option) => (option === 'both' ? t.quiz.language.both : t.common.languages[option])}
          value={language}
          onChange={setLanguage}
        />
      )}
      {step === 3 && (
        <ChooseMany
          look="cards"
          legend={t.quiz.goals.question}
          options={QUIZ_GOALS}
          labelOf={(option) => t.quiz.goals.options[option]}
          value={goals}
          onChange={setGoals}
        />
      )}
      <div className="spread">
        <Button variant="quiet" onClick={onSkip}>
          {t.quiz.skip}
        </Button>
        <div className="row">
          {step > 1 && (
            <Button variant="secondary" onClick={() => goTo(step - 1)}>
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
