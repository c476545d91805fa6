import { inLanguage } from '@contract/wording.ts';
import { useLocale } from './LocaleProvider.tsx';

/** A hook for the texts of pages that load on demand, so that they stay out of the catalogue that every visitor fetches. */
export function translated<Texts>(
  english: Texts,
  traditional: NoInfer<Texts>,
  simplified: NoInfer<Texts>,
): () => Texts {
  return function useTexts() {
    return inLanguage(useLocale().locale, english, traditional, simplified);
  };
}
