import type { Language } from '@contract/tracks.ts';

/** The first language that is named, so that "Mandarin for Cantonese Speakers" is Mandarin. */
export function suggestLanguage(...texts: string[]): Language {
  const [, cantonese] = /(cantonese|廣東話|广东话|粵語|粤语)|mandarin|普通話|普通话/i.exec(texts.join(' ')) ?? [];
  return cantonese ? 'cantonese' : 'mandarin';
}
