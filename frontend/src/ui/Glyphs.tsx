import type { ReactNode } from 'react';
import styles from './Glyphs.module.css';

interface Props {
  text: string;
  /** One syllable per character, separated by spaces. */
  reading?: string;
  size?: 'small' | 'medium' | 'large';
}

/** Ornament: characters in the squares of a handwriting exercise book. */
export function Glyphs({ text, reading, size = 'medium' }: Props): ReactNode {
  const syllables = reading?.split(' ');
  return (
    <div className={`${styles.glyphs} ${styles[size]}`} aria-hidden="true">
      {Array.from(text, (character, index) => (
        <div key={index}>
          <span className={styles.square} lang="zh-Hant" data-character={character} />
          {syllables && <span className={styles.reading}>{syllables[index]}</span>}
        </div>
      ))}
    </div>
  );
}
