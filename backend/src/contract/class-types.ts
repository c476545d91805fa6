import { z } from 'zod';
import { BACKGROUNDS } from './choices.ts';
import { flag, freeText, id, requiredText, wholeNumber } from './fields.ts';
import { LIMITS } from './limits.ts';
import { LANGUAGES } from './tracks.ts';
import { worded } from './wording.ts';

export const language = z.enum(
  LANGUAGES,
  worded('The language must be mandarin or cantonese', '請選擇普通話或廣東話', '请选择普通话或粤语'),
);
export const lessonMinutes = z.literal(
  [30, 60, 90, 120, 150, 180],
  worded(
    'A lesson lasts 30 to 180 minutes, in half hours',
    '每堂為 30 至 180 分鐘，以半小時為單位',
    '每节课为 30 至 180 分钟，以半小时为单位',
  ),
);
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
