import { z } from 'zod';
import { DELIVERY_STATES } from './channels.ts';
import { LOCALES } from './choices.ts';
import { day, flag, id, instant } from './fields.ts';
import { classMessageBody } from './mail.ts';
import { worded } from './wording.ts';

const translations = z.partialRecord(
  z.enum(LOCALES),
  classMessageBody,
  worded(
    'Translations are given by language: en, zh-Hant or zh-Hans',
    '譯文須按語言提供：en、zh-Hant 或 zh-Hans',
    '译文须按语言提供：en、zh-Hant 或 zh-Hans',
  ),
);

/** Narrowed, it goes to those who hold a seat in a class that fits every choice. */
const narrowing = z.object({ day, classTypeId: id, tutorId: id, roomId: id, termId: id }).partial();
export type Narrowing = z.infer<typeof narrowing>;

export const announcementBody = classMessageBody.extend({
  translations: translations
    .optional()
    .describe('For readers of these languages. Everyone else gets `subject` and `message`'),
  ...narrowing.shape,
  includeTutors: flag.optional().describe('The tutors of those classes, or all active tutors'),
});
export type AnnouncementBody = z.infer<typeof announcementBody>;
export type Translations = NonNullable<AnnouncementBody['translations']>;

export const announcedSchema = z
  .object({
    id: id.nullable().describe('Null with `dryRun`'),
    families: z.int(),
    tutors: z.int(),
    channels: z
      .object({ email: z.int(), whatsapp: z.int(), staff: z.int() })
      .describe('How many people each is tried for first'),
    copies: z.int().describe('To second guardians'),
    isTooLong: z
      .boolean()
      .describe('Someone who takes WhatsApp is told another way, because their text does not fit it'),
  })
  .meta({ id: 'Announced' });
export type Announced = z.infer<typeof announcedSchema>;

export const announcementSchema = z
  .object({
    id,
    subject: z.string(),
    message: z.string(),
    translations,
    narrowing,
    authorName: z.string().nullable(),
    createdAt: instant,
    isWithdrawn: z.boolean(),
    states: z.record(z.enum(DELIVERY_STATES), z.int()).describe('How many of its notices are in each'),
  })
  .meta({ id: 'Announcement' });
export type AnnouncementView = z.infer<typeof announcementSchema>;
