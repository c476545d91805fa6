import { z } from 'zod';
import { LOCALES } from './choices.ts';
import { language } from './class-types.ts';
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
  wholeNumber,
} from './fields.ts';
import { phoneField } from './phone.ts';
import { LANGUAGES } from './tracks.ts';

const LANGUAGE_REQUIRED = 'Please select at least one language';

export const tutorBody = z.object({
  name: requiredText('name_required'),
  email: clearable(emailField()).optional(),
  phone: clearable(phoneField()).optional(),
  languages: z.array(language, LANGUAGE_REQUIRED).min(1, LANGUAGE_REQUIRED).max(LANGUAGES.length),
  availability: marksField(null).optional(),
  maxClasses: wholeNumber(0, 60, 'Weekly classes must be between 0 and 60').optional(),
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
    languages: z.array(language),
    availability: z.array(z.string()),
    maxClasses: z.int().describe('The most weekly classes that matching gives this tutor'),
    mailLanguage: z.enum(LOCALES).nullable(),
    notes: z.string(),
    isActive: z.boolean(),
    createdAt: instant,
    version: z.int(),
  })
  .meta({ id: 'Tutor' });
export type TutorView = z.infer<typeof tutorSchema>;
