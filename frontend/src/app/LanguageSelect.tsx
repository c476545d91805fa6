import { LOCALE_NAMES, LOCALES } from '@contract/choices.ts';
import { Languages } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { rememberPrefs, useSession } from '../api/session.ts';
import { asLocale, rememberedLocale } from '../locales/locale.ts';
import { useLocale } from '../locales/LocaleProvider.tsx';
import styles from './Shell.module.css';

export function LanguageSelect(): ReactNode {
  const { locale, text: t, switchTo } = useLocale();
  const accountLanguage = useSession()?.prefs.language;

  // A choice made on another device applies here too, unless this browser has one of its own.
  useEffect(() => {
    if (accountLanguage && !rememberedLocale.read()) void switchTo(accountLanguage);
  }, [accountLanguage, switchTo]);

  function choose(value: string): void {
    const language = asLocale(value);
    if (!language) return;
    void switchTo(language);
    rememberPrefs({ language });
  }

  return (
    <div className={styles.language}>
      <Languages />
      <select aria-label={t.shell.language} value={locale} onChange={(event) => choose(event.target.value)}>
        {LOCALES.map((option) => (
          <option key={option} value={option} lang={option}>
            {LOCALE_NAMES[option]}
          </option>
        ))}
      </select>
    </div>
  );
}
