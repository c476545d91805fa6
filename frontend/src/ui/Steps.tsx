import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import styles from './Steps.module.css';

/** `current` counts from 1. */
export function Steps({ names, current }: { names: readonly string[]; current: number }): ReactNode {
  const t = useText();
  return (
    <ol className={styles.steps}>
      {names.map((name, index) => (
        <li key={name} data-reached={index < current} aria-current={index + 1 === current ? 'step' : undefined}>
          <span className={styles.number}>
            {t.common.step(index + 1)}
            {index + 1 < current && <Check />}
          </span>{' '}
          {name}
        </li>
      ))}
    </ol>
  );
}
