import { z } from 'zod';
import { PICTURES, type ByLanguage } from './branding.ts';
import { LOCALES } from './choices.ts';
import {
  clearable,
  day,
  emailField,
  flag,
  freeText,
  month,
  NOT_TEXT,
  percent,
  requiredText,
  time,
  timeZone,
  webLink,
  wholeNumber,
} from './fields.ts';
import { fpsProxyOf } from './fps.ts';
import { LIMITS } from './limits.ts';
import { MARK_MINUTES } from './marks.ts';
import { phoneField } from './phone.ts';
import { DAYS, minuteOf } from './week.ts';
import { worded } from './wording.ts';

const NO_DAY = worded('Choose at least one day', '請最少選擇一天', '请至少选择一天');
const halfHour = time.refine(
  (label) => minuteOf(label) % MARK_MINUTES === 0,
  worded('Choose an hour or a half hour', '請選擇整點或半點', '请选择整点或半点'),
);

function byLanguage(most: number): z.ZodType<ByLanguage, ByLanguage> {
  return z.object({ en: freeText(most), 'zh-Hant': freeText(most), 'zh-Hans': freeText(most) }).partial();
}

export const pictureParams = z.object({
  name: z.enum(PICTURES, worded('Choose logo or home', '請選擇 logo 或 home', '请选择 logo 或 home')),
});
export type PictureParams = z.infer<typeof pictureParams>;

const settingFields = z.object({
  brandName: requiredText('The brand name is required', 80),
  brandColor: clearable(
    z
      .string()
      .toLowerCase()
      .regex(
        /^#[\da-f]{6}$/,
        worded('Enter a colour like #14594b', '請輸入顏色代碼，例如 #14594b', '请输入颜色代码，例如 #14594b'),
      ),
  ).describe('It is darkened as far as text needs'),
  homeTitle: byLanguage(120).describe('By language. The built-in text stands in for a missing one'),
  homeText: byLanguage(600),
  address: byLanguage(LIMITS.name),
  phone: clearable(phoneField()),
  whatsappNumber: clearable(phoneField()).describe("Where the site's WhatsApp button leads"),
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
  requireSecondFactor: flag.describe('Staff without an authenticator have only their own account page'),
  staffIdleMinutes: wholeNumber(
    5,
    1440,
    worded('Enter from 5 to 1,440 minutes', '請輸入 5 至 1,440 分鐘', '请输入 5 至 1,440 分钟'),
  )
    .nullable()
    .describe('A staff login that is unused for so long ends'),
  nightlyBackups: flag,
  backupsKept: wholeNumber(1, 365, worded('Enter from 1 to 365', '請輸入 1 至 365', '请输入 1 至 365')),
  holdMail: flag.describe('Holds automatic WhatsApp too'),
  whatsappDailyLimit: wholeNumber(
    1,
    1_000_000,
    worded('Enter a whole number from 1 to 1,000,000', '請輸入 1 至 1,000,000 的整數', '请输入 1 至 1,000,000 的整数'),
  ).describe('How many people Meta lets the school message in 24 hours'),
  makeUpCredits: flag.describe('Leave with enough notice earns a make-up credit'),
  creditNoticeHours: wholeNumber(
    0,
    336,
    worded('Enter from 0 to 336 hours', '請輸入 0 至 336 小時', '请输入 0 至 336 小时'),
  ),
  creditDays: wholeNumber(
    1,
    365,
    worded('Enter from 1 to 365 days', '請輸入 1 至 365 日', '请输入 1 至 365 天'),
  ).describe('How long a credit lasts, from the day of the missed lesson'),
  maxOpenCredits: wholeNumber(1, 50, worded('Enter from 1 to 50 credits', '請輸入 1 至 50', '请输入 1 至 50')).describe(
    'A learner who has this many earns no more by leave',
  ),
  currency: z
    .string(NOT_TEXT)
    .toUpperCase()
    .regex(/^[A-Z]{3}$/, worded('Enter a currency like HKD', '請輸入貨幣代碼，例如 HKD', '请输入货币代码，例如 HKD'))
    .describe('It cannot change once the ledger has an entry'),
  billingStartMonth: clearable(month).describe(
    'Earlier months owe nothing. The first run for the whole school fills it in',
  ),
  billingDay: wholeNumber(1, 28, worded('Enter a day from 1 to 28', '請輸入 1 至 28 日', '请输入 1 至 28 日'))
    .nullable()
    .describe('Bills by itself on this day: for that month up to the 14th, and otherwise for the next'),
  paymentDays: wholeNumber(0, 90, worded('Enter from 0 to 90 days', '請輸入 0 至 90 日', '请输入 0 至 90 天')),
  overdueReminders: flag,
  siblingDiscountPercent: percent,
  termInstalments: flag.describe('A term price falls due in equal monthly parts'),
  fpsId: clearable(
    z
      .string()
      .refine(fpsProxyOf, {
        error: worded(
          'Enter an FPS ID, a Hong Kong mobile number or an email address',
          '請輸入轉數快識別碼、香港手機號碼或電郵地址',
          '请输入转数快识别码、香港手机号码或邮箱地址',
        ),
        abort: true,
      })
      .overwrite((typed) => fpsProxyOf(typed)?.[1] ?? typed),
  ),
  paymentNote: freeText().describe('Other ways to pay, shown with every invoice'),
  gridDays: z
    .array(day, NO_DAY)
    .min(1, NO_DAY)
    .max(DAYS.length * 2, NO_DAY)
    .overwrite((days) => DAYS.filter((each) => days.includes(each)))
    .describe('The days on which free times can be marked'),
  gridFirstTime: halfHour.describe('The first half hour that can be marked'),
  gridLastTime: halfHour.describe('The last'),
});

export const settingsChanges = settingFields.partial();
export type SettingsChanges = z.infer<typeof settingsChanges>;

export const settingsSchema = settingFields
  .extend({
    brandColor: z.string().nullable(),
    logoUrl: z.string().nullable().describe('A path on this site. Set by uploading a picture'),
    homePictureUrl: z.string().nullable(),
    phone: z.string().nullable(),
    whatsappNumber: z.string().nullable(),
    supportEmail: z.string().nullable(),
    privateTutorUrl: z.string().nullable(),
    billingStartMonth: z.string().nullable(),
    fpsId: z.string().nullable(),
    notificationEmail: z.string().nullable().describe("The first admin's address until it is changed"),
  })
  .meta({ id: 'Settings' });
export type SchoolSettings = z.infer<typeof settingsSchema>;

export const publicSettingsSchema = settingsSchema
  .pick({
    brandName: true,
    brandColor: true,
    logoUrl: true,
    homePictureUrl: true,
    homeTitle: true,
    homeText: true,
    address: true,
    phone: true,
    whatsappNumber: true,
    timeZone: true,
    language: true,
    supportEmail: true,
    privateTutorUrl: true,
    collectionStatement: true,
    offerHours: true,
    requireSecondFactor: true,
    currency: true,
    makeUpCredits: true,
    creditNoticeHours: true,
    maxOpenCredits: true,
    gridDays: true,
    gridFirstTime: true,
    gridLastTime: true,
  })
  .extend({ hasWhatsApp: z.boolean().describe('Notices can go by automatic WhatsApp'), publicUrl: z.string() })
  .meta({ id: 'School' });
export type PublicSettings = z.infer<typeof publicSettingsSchema>;
