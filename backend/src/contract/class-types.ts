import { z } from 'zod';
import { BACKGROUNDS } from './choices.ts';
import { flag, freeText, id, requiredText, wholeNumber } from './fields.ts';
import { LIMITS } from './limits.ts';
import { LANGUAGES } from './tracks.ts';

export const language = z.enum(LANGUAGES, 'The language must be mandarin or cantonese');
export const lessonMinutes = z.literal([30, 60, 90, 120, 150, 180], 'A lesson lasts 30 to 180 minutes, in half hours');
const classSize = wholeNumber(LIMITS.minSpots, LIMITS.maxSpots, 'Class size must be between 1 and 20');
const backgrounds = z.array(z.enum(BACKGROUNDS)).max(BACKGROUNDS.length);

export const classTypeChanges = z
  .object({
    name: requiredText('Class name is required'),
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
