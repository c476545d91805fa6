import { LOCALE_NAMES, LOCALES } from '@contract/choices.ts';
import { Languages } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { rememberPrefs, unsavedPrefs, useSession } from '../api/session.ts';
import { asLocale } from '../locales/locale.ts';
import { useLocale } from '../locales/LocaleProvider.tsx';
import styles from './Shell.module.css';

export function LanguageSelect(): ReactNode {
  const { locale, text: t, switchTo } = useLocale();
  const account = useSession();
  const accountLanguage = account?.prefs.language;

  // Pages and mail share one language: what was chosen before logging in, else the account's, else the one on show.
  const agreeWithAccount = useEffectEvent(() => {
    if (!account) return;
    const unsaved = unsavedPrefs.read();
    const language = unsaved?.language ?? accountLanguage ?? locale;
    if (language !== locale) void switchTo(language);
    if (unsaved || !accountLanguage) rememberPrefs({ language });
  });
  useEffect(() => agreeWithAccount(), [account?.id, accountLanguage]);

  function choose(value: string): void {
    const language = asLocale(value);
    if (!language) return;
    void switchTo(language);
    rememberPrefs({ language });
  }

  return (
    <div className={styles.language}>
      <Languages />
      <select
        disabled={import.meta.env.SSR}
        aria-label={t.shell.language}
        value={locale}
        onChange={(event) => choose(event.target.value)}
      >
        {LOCALES.map((option) => (
          <option key={option} value={option} lang={option}>
            {LOCALE_NAMES[option]}
          </option>
        ))}
      </select>
    </div>
  );
}
