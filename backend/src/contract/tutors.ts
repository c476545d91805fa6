import { z } from 'zod';
import { LOCALES } from './choices.ts';
import { language } from './class-types.ts';
import { whatsappConsent } from './contacts.ts';
import {
  clearable,
  emailField,
  flag,
  freeText,
  id,
  instant,
  marksField,
  pageQuery,
  queryFlag,
  requiredText,
  searchText,
  sortOrder,
  time,
  wholeNumber,
} from './fields.ts';
import { phoneField } from './phone.ts';
import { LANGUAGES } from './tracks.ts';
import { worded } from './wording.ts';

const LANGUAGE_REQUIRED = worded('Please select at least one language', '請選擇最少一種語言', '请至少选择一种语言');

export const tutorBody = z.object({
  name: requiredText('name_required'),
  email: clearable(emailField()).optional(),
  phone: clearable(phoneField()).optional(),
  whatsappConsent: whatsappConsent.optional(),
  languages: z.array(language, LANGUAGE_REQUIRED).min(1, LANGUAGE_REQUIRED).max(LANGUAGES.length),
  availability: marksField(null).optional(),
  maxClasses: wholeNumber(
    0,
    60,
    worded('Weekly classes must be between 0 and 60', '每週班數必須介乎 0 至 60', '每周班数必须在 0 到 60 之间'),
  ).optional(),
  mailLanguage: z.enum(LOCALES).nullable().optional(),
  notes: freeText().optional(),
  isActive: flag.optional(),
});
export type TutorBody = z.infer<typeof tutorBody>;

export const tutorChanges = tutorBody.extend({ version: z.int32() }).partial();
export type TutorChanges = z.infer<typeof tutorChanges>;

export const tutorsQuery = pageQuery.extend({
  q: searchText,
  language: language.optional(),
  isActive: queryFlag.optional(),
  sort: z.enum(['name', 'maxClasses', 'createdAt']).default('name'),
  order: sortOrder.default('asc'),
});
export type TutorsQuery = z.infer<typeof tutorsQuery>;

export const tutorSchema = z
  .object({
    id,
    name: z.string(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    whatsappConsent,
    languages: z.array(language),
    availability: z.array(z.string()),
    gridLastTime: time.describe('Where the grid ended when the hours were given'),
    maxClasses: z.int().describe('The most weekly classes that matching gives this tutor'),
    mailLanguage: z.enum(LOCALES).nullable(),
    notes: z.string(),
    isActive: z.boolean(),
    userId: id.nullable().describe('The account that they log in with'),
    createdAt: instant,
    version: z.int(),
  })
  .meta({ id: 'Tutor' });
export type TutorView = z.infer<typeof tutorSchema>;

export const changedTutorSchema = tutorSchema
  .extend({
    warnings: z.array(z.string()).describe('A sentence for each class or lesson that the tutor no longer suits'),
  })
  .meta({ id: 'ChangedTutor' });
export type ChangedTutor = z.infer<typeof changedTutorSchema>;

export const tutorMergeBody = z.object({ duplicateId: id.describe('The tutor who goes') });
export type TutorMergeBody = z.infer<typeof tutorMergeBody>;

export const mergedTutorSchema = changedTutorSchema
  .extend({ moved: z.object({ classes: z.int(), lessons: z.int(), applications: z.int() }) })
  .meta({ id: 'MergedTutor' });
export type MergedTutor = z.infer<typeof mergedTutorSchema>;
