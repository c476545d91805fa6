/** The vocabulary of imports. Free of zod, so that a page can use it without loading that. */
import { LIMITS } from './limits.ts';

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'big5', 'gbk', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export const ENCODING_NAMES: Record<Encoding, string> = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16 big-endian',
  big5: 'Big5 (Traditional Chinese)',
  gbk: 'GBK (Simplified Chinese)',
  'windows-1252': 'Windows-1252 (Western European)',
};

export const FILE_TOO_LARGE = `The file is over ${LIMITS.importBytes / 2 ** 20} MB. Split it into smaller files.`;

export const IMPORT_CHANGES = [
  'family_added',
  'learner_added',
  'course_added',
  'tutor_added',
  'class_added',
  'seat_added',
  'request_added',
  'request_changed',
  'login_voided',
] as const;
export type ImportChange = (typeof IMPORT_CHANGES)[number];
