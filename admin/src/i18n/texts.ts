import { LOCALES, type Locale } from '@contract/choices.ts';

let current: Locale = 'en';

/** The console's language, which holds until the page is loaded again. */
export function currentLocale(): Locale {
  return current;
}

export function setLocale(locale: Locale): void {
  current = locale;
}

export type Translations = readonly [english: string, traditional: string, simplified: string];
type Entry = Translations | ((...values: never[]) => Translations);

export type Texts<Entries> = {
  readonly [Name in keyof Entries]: Entries[Name] extends (...values: infer Values) => unknown
    ? (...values: Values) => string
    : string;
};

export function say(translations: Translations): string {
  return translations[LOCALES.indexOf(current)] ?? translations[0];
}

/** Turns texts in three languages into texts in the console's. One that holds values is a function of them. */
export function texts<Entries extends Record<string, Entry>>(entries: Entries): Texts<Entries> {
  const getters = Object.entries(entries).map(([name, entry]) => {
    const get = (): unknown =>
      typeof entry === 'function' ? (...values: never[]) => say(entry(...values)) : say(entry);
    return [name, { get, enumerable: true }];
  });
  return Object.create(null, Object.fromEntries(getters));
}

/** For English texts: "1 spot", "3 spots". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
