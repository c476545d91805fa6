import type { ReactNode } from 'react';
import { courseName } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import styles from './MyClasses.module.css';

interface Props {
  classTypeName: string;
  learnerName: string;
  badge: ReactNode;
  needsAnswer?: boolean;
  children: ReactNode;
}

/** One learner in one course. */
export function Card({ classTypeName, learnerName, badge, needsAnswer = false, children }: Props): ReactNode {
  const name = courseName(useText(), classTypeName);
  return (
    <article className={`card stack ${needsAnswer ? 'card-attention' : ''}`} aria-label={`${name}, ${learnerName}`}>
      <div className="spread">
        <div>
          <h3 className={styles.name}>{name}</h3>
          <p className="muted">{learnerName}</p>
        </div>
        {badge}
      </div>
      {children}
    </article>
  );
}
