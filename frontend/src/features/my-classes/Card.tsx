import type { ReactNode } from 'react';
import styles from './MyClasses.module.css';

interface Props {
  name: string;
  learnerName: string;
  badge: ReactNode;
  needsAnswer?: boolean;
  children: ReactNode;
}

/** One learner in one course. */
export function Card({ name, learnerName, badge, needsAnswer = false, children }: Props): ReactNode {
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
