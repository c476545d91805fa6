/** What makes the site, mail and console a school's own. Free of zod, so that any page can use it. */
import type { Locale } from './choices.ts';

export const PICTURES = ['logo', 'home'] as const;
export type PictureName = (typeof PICTURES)[number];
export const PICTURE_BYTES = 1024 * 1024;

export type ByLanguage = Partial<Record<Locale, string>>;

/** A reader of Chinese gets the other script before nothing. */
export function textIn(texts: ByLanguage, locale: Locale): string | undefined {
  return texts[locale] || (locale !== 'en' && (texts['zh-Hant'] || texts['zh-Hans'])) || undefined;
}

/** In any language rather than none. */
export function addressIn(address: ByLanguage, locale: Locale): string | undefined {
  return textIn(address, locale) ?? (address.en || textIn(address, 'zh-Hant'));
}

/** "+852 2345 6789" */
export function phoneWords(phone: string): string {
  return phone.replace(/^(\+852)(\d{4})/, '$1 $2 ');
}

export function whatsAppLink(phone: string): string {
  return `https://wa.me/${phone.replace(/\D/g, '')}`;
}
