import { z } from 'zod';
import { clearable, flag, freeText, id, requiredText, wholeNumber } from './fields.ts';
import { LIMITS } from './limits.ts';
import { worded } from './wording.ts';

export const roomBody = z.object({
  name: requiredText(worded('Give the room a name', '請為課室命名', '请为教室命名'), LIMITS.shortName),
  address: clearable(freeText(LIMITS.name)).optional().describe('Families see it wherever they see a lesson'),
  capacity: wholeNumber(
    1,
    1000,
    worded('A room holds 1 to 1000 people', '課室可容納 1 至 1000 人', '教室可容纳 1 至 1000 人'),
  )
    .nullish()
    .describe('A class with more seats is allowed, with a warning'),
});
export type RoomBody = z.infer<typeof roomBody>;

export const roomChanges = roomBody.extend({ isActive: flag, version: z.int32() }).partial();
export type RoomChanges = z.infer<typeof roomChanges>;

export const roomSchema = z
  .object({
    id,
    name: z.string(),
    address: z.string().nullable(),
    capacity: z.int().nullable(),
    isActive: z.boolean().describe('False once archived: it keeps its lessons and gets no new class'),
    classCount: z.int().describe('The classes that meet in it and have not ended'),
    version: z.int(),
  })
  .meta({ id: 'Room' });
export type RoomView = z.infer<typeof roomSchema>;
