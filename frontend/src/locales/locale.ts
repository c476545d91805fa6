import { type Locale, LOCALES } from '@contract/choices.ts';
import { LANGUAGE_COOKIE } from '@contract/pages.ts';
import { browserStore } from '../storage.ts';
import type { en } from './en/index.ts';

export type Catalogue = typeof en;

const LOADERS: Record<Locale, () => Promise<Catalogue>> = {
  en: async () => (await import('./en/index.ts')).en,
  'zh-Hant': async () => (await import('./zh-Hant/index.ts')).zhHant,
  'zh-Hans': async () => (await import('./zh-Hans/index.ts')).zhHans,
};

export interface LoadedLocale {
  locale: Locale;
  text: Catalogue;
}

export async function loadLocale(locale: Locale): Promise<LoadedLocale> {
  return { locale, text: await LOADERS[locale]() };
}

const rememberedLocale = browserStore<Locale>('localStorage', 'language');

/** The cookie lets the server draw the next page in it. */
export function rememberLocale(locale: Locale): void {
  rememberedLocale.write(locale);
  document.cookie = `${LANGUAGE_COOKIE}=${locale}; path=/; max-age=31536000; samesite=lax`;
}

/** A language in the address counts as a choice, and then leaves it, so that a later choice survives a reload. */
export function firstLocale(): Locale {
  const address = new URL(location.href);
  const chosen = matchLocale([address.searchParams.get('lang') ?? '', rememberedLocale.read() ?? '']);
  if (chosen) rememberLocale(chosen);
  if (address.searchParams.has('lang')) {
    address.searchParams.delete('lang');
    history.replaceState(history.state, '', address);
  }
  return chosen ?? matchLocale(navigator.languages) ?? 'en';
}

export function asLocale(value: unknown): Locale | undefined {
  return LOCALES.find((locale) => locale === value);
}

/** The first of a browser's languages that the site has. */
export function matchLocale(tags: readonly string[]): Locale | undefined {
  const tag = tags.find((candidate) => /^(en|zh|yue)\b/i.test(candidate));
  if (!tag) return undefined;
  if (/^en/i.test(tag)) return 'en';
  return !/hans/i.test(tag) && /^yue|-(hant|hk|mo|tw)\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}
