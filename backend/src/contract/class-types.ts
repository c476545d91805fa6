import { z } from 'zod';
import { BACKGROUNDS } from './choices.ts';
import { amount, flag, freeText, id, NOT_A_LIST, price, requiredText, wholeNumber } from './fields.ts';
import { LIMITS } from './limits.ts';
import { AGE_BANDS, LANGUAGES } from './tracks.ts';
import { TIME_STEP } from './week.ts';
import { worded } from './wording.ts';

export const language = z.enum(
  LANGUAGES,
  worded('The language must be mandarin or cantonese', '請選擇普通話或廣東話', '请选择普通话或粤语'),
);
const { minLessonMinutes: shortest, maxLessonMinutes: longest } = LIMITS;
const LESSON_LENGTH = worded(
  `A lesson lasts ${shortest} to ${longest} minutes, in steps of five`,
  `每堂為 ${shortest} 至 ${longest} 分鐘，以五分鐘為單位`,
  `每节课为 ${shortest} 至 ${longest} 分钟，以五分钟为单位`,
);
export const lessonMinutes = z
  .number(LESSON_LENGTH)
  .refine((minutes) => minutes >= shortest && minutes <= longest && minutes % TIME_STEP === 0, LESSON_LENGTH)
  .describe(LESSON_LENGTH);

const ageBands = z
  .array(z.enum(AGE_BANDS, 'age_band_required'), NOT_A_LIST)
  .max(AGE_BANDS.length * 2, 'age_band_required')
  .overwrite((bands) => AGE_BANDS.filter((band) => bands.includes(band)))
  .describe('Who may ask for it. Empty for all ages');

export const levelBody = z.object({
  name: requiredText(worded('Give the level a name', '請為程度命名', '请为级别命名'), LIMITS.shortName),
  ageBands: ageBands.optional(),
});
export type LevelBody = z.infer<typeof levelBody>;

export const levelChanges = levelBody
  .extend({
    position: wholeNumber(
      1,
      LIMITS.levelsPerClassType,
      worded('The position must be from 1 to 100', '次序必須是 1 至 100', '顺序必须是 1 至 100'),
    ).describe('Its place among the levels of its class type, from 1'),
  })
  .partial();
export type LevelChanges = z.infer<typeof levelChanges>;

export const levelSchema = z
  .object({ id, name: z.string(), ageBands, track: z.string().describe('It follows the name') })
  .meta({ id: 'Level' });
export type LevelView = z.infer<typeof levelSchema>;

const classSize = wholeNumber(
  LIMITS.minSpots,
  LIMITS.maxSpots,
  worded('Class size must be between 1 and 20', '每班人數必須是 1 至 20', '每班人数必须是 1 至 20'),
);
const backgrounds = z.array(z.enum(BACKGROUNDS)).max(BACKGROUNDS.length);

export const classTypeChanges = z
  .object({
    name: requiredText(worded('Class name is required', '請輸入課程名稱', '请输入课程名称')),
    language,
    category: freeText(LIMITS.name),
    description: freeText(),
    isActive: flag,
    minSize: classSize,
    maxSize: classSize,
    lessonMinutes,
    needsTutor: flag,
    needsRoom: flag,
    price: price.nullable().describe('For its classes that have none of their own'),
    trialPrice: amount.nullable(),
    suitableBackgrounds: backgrounds,
    version: z.int32(),
  })
  .partial();
export type ClassTypeChanges = z.infer<typeof classTypeChanges>;

export const classTypeBody = classTypeChanges
  .omit({ version: true })
  .extend({ name: classTypeChanges.shape.name.unwrap(), language });
export type ClassTypeBody = z.infer<typeof classTypeBody>;

export const classTypeSchema = z
  .object({
    id,
    name: z.string(),
    language,
    category: z.string(),
    description: z.string(),
    isActive: z.boolean(),
    minSize: z.int(),
    maxSize: z.int(),
    lessonMinutes: z.int(),
    needsTutor: z.boolean(),
    needsRoom: z.boolean().describe('Matching gives its new classes a room. Otherwise they are online'),
    price: price.nullable(),
    trialPrice: z.int().nullable(),
    levels: z.array(levelSchema).describe("The school's own, from the lowest"),
    suitableBackgrounds: backgrounds,
  })
  .meta({ id: 'ClassType' });
export type ClassTypeView = z.infer<typeof classTypeSchema>;

export const adminClassTypeSchema = classTypeSchema
  .extend({ usageCount: z.int().describe('How many classes have this type'), version: z.int() })
  .meta({ id: 'AdminClassType' });
export type AdminClassType = z.infer<typeof adminClassTypeSchema>;

export const classTypeOutcomeSchema = adminClassTypeSchema
  .extend({ warnings: z.array(z.string()) })
  .meta({ id: 'ClassTypeOutcome' });
export type ClassTypeOutcome = z.infer<typeof classTypeOutcomeSchema>;
