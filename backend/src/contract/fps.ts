import { z } from 'zod';

/** The field of an FPS code that names who is paid: an FPS ID, a Hong Kong mobile number or an email address. */
export function fpsProxyOf(typed: string): [tag: string, value: string] | undefined {
  const text = typed.normalize('NFKC').trim().toLowerCase();
  if (z.regexes.email.test(text)) return text.length <= 60 ? ['04', text] : undefined;
  const digits = text.replace(/[\s-]/g, '');
  if (/^(\d{7}|\d{9})$/.test(digits)) return ['02', digits];
  const [, number] = /^(?:\+?852)?(\d{8})$/.exec(digits) ?? [];
  return number ? ['03', `+852-${number}`] : undefined;
}
