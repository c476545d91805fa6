import type { Language } from '@contract/tracks.ts';
import type { ReactNode } from 'react';
import { Glyphs } from '../ui/Glyphs.tsx';

/** Each language's name for itself, in Pinyin and in Jyutping. */
const NAMES = {
  mandarin: { text: '普通話', reading: 'pǔ tōng huà' },
  cantonese: { text: '廣東話', reading: 'gwong2 dung1 waa2' },
};

export function LanguageGlyphs({ language }: { language: Language }): ReactNode {
  return <Glyphs {...NAMES[language]} />;
}
