import type { FastifyRequest } from 'fastify';
import { LOCALES, type Locale } from '../../contract/choices.ts';

/** Not `Accept-Language`, which browsers send unasked: a client that asks for nothing is answered in English. */
export function localeOf({ headers }: FastifyRequest): Locale | undefined {
  return LOCALES.find((locale) => locale === headers['hoiban-language']);
}
