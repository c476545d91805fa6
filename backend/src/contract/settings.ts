import { z } from 'zod';
import { LOCALES } from './choices.ts';
import { clearable, emailField, flag, freeText, requiredText, timeZone, webLink, wholeNumber } from './fields.ts';

const settingFields = z.object({
  brandName: requiredText('The brand name is required', 80),
  timeZone,
  language: z.enum(LOCALES).describe('For mail to people who have not chosen one'),
  supportEmail: clearable(emailField()),
  privateTutorUrl: clearable(webLink),
  collectionStatement: freeText(20_000).describe('Empty: the site shows its built-in statement'),
  notificationEmail: emailField('email_invalid', 'email_invalid'),
  dailyDigest: flag,
  weeklyDigest: flag,
  offerHours: wholeNumber(1, 168, 'Offer hours must be between 1 and 168'),
  longWaitDays: wholeNumber(1, 365, 'Long wait must be between 1 and 365 days'),
  autoApprove: flag,
  holdMail: flag,
});

export const settingsChanges = settingFields.partial();
export type SettingsChanges = z.infer<typeof settingsChanges>;

export const settingsSchema = settingFields
  .extend({
    supportEmail: z.string().nullable(),
    privateTutorUrl: z.string().nullable(),
    notificationEmail: z.string().nullable().describe("The first admin's address until it is changed"),
  })
  .meta({ id: 'Settings' });
export type SchoolSettings = z.infer<typeof settingsSchema>;

export const publicSettingsSchema = settingsSchema
  .pick({
    brandName: true,
    timeZone: true,
    language: true,
    supportEmail: true,
    privateTutorUrl: true,
    collectionStatement: true,
    offerHours: true,
  })
  .meta({ id: 'School' });
export type PublicSettings = z.infer<typeof publicSettingsSchema>;
