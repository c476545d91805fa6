/** What Meta's error codes mean for a message. */
import { z } from 'zod';
import { WHATSAPP_FAILURES, type WhatsAppFailure } from '../../contract/channels.ts';

export interface Refusal {
  failure: WhatsAppFailure;
  /** Meta's code and words, for staff. */
  detail: string;
}

const CODES: Partial<Record<WhatsAppFailure, number[]>> = {
  unavailable: [4, 80_007, 130_429, 131_000, 131_016, 131_056, 131_057],
  undeliverable: [131_008, 131_009, 131_026, 131_047, 131_049, 131_050, 132_000, 132_005, 132_012],
  account_refused: [0, 10, 190, 368, 131_031, 131_048],
  template_refused: [132_001, 132_015, 132_016],
};

/** Any text from Meta, made fit for PostgreSQL. Empty if it is missing. */
export const metaText = z
  .string()
  .transform((text) => text.replaceAll('\0', '').toWellFormed())
  .catch('');

export const metaError = z
  .object({ code: z.number().optional().catch(undefined), message: metaText, title: metaText })
  .catch({ message: '', title: '' });

/** An unknown refusal is put before staff, since it may be stopping every message. */
export function refusalOf(error: unknown, httpStatus?: number): Refusal {
  const { code, message, title } = metaError.parse(error);
  const known = WHATSAPP_FAILURES.find((failure) => code !== undefined && CODES[failure]?.includes(code));
  const isPassing = httpStatus !== undefined && (httpStatus >= 500 || httpStatus === 429);
  const detail = `${code ?? `HTTP ${httpStatus ?? 200}`} ${message || title}`.trim().slice(0, 500).toWellFormed();
  return { failure: known ?? (isPassing ? 'unavailable' : 'account_refused'), detail };
}
