import type { Locale } from '@contract/choices.ts';
import { createContext, type ReactNode, use, useCallback, useEffect, useMemo, useState } from 'react';
import { type Catalogue, type LoadedLocale, loadLocale, rememberLocale } from './locale.ts';

interface LocaleControl extends LoadedLocale {
  switchTo: (locale: Locale) => Promise<void>;
}

const LocaleContext = createContext<LocaleControl | null>(null);

export function LocaleProvider({ initial, children }: { initial: LoadedLocale; children: ReactNode }): ReactNode {
  const [loaded, setLoaded] = useState(initial);
  const switchTo = useCallback(async (locale: Locale) => {
    rememberLocale(locale);
    setLoaded(await loadLocale(locale));
  }, []);
  useEffect(() => {
    document.documentElement.lang = loaded.locale;
  }, [loaded.locale]);
  const control = useMemo(() => ({ ...loaded, switchTo }), [loaded, switchTo]);
  return <LocaleContext value={control}>{children}</LocaleContext>;
}

export function useLocale(): LocaleControl {
  const control = use(LocaleContext);
  if (!control) throw new Error('useLocale needs a LocaleProvider above it');
  return control;
}

export function useText(): Catalogue {
  return useLocale().text;
}
