import { z } from 'zod';
import { effectsSchema } from './effects.ts';
import { date, day, dryRunQuery, flag, id } from './fields.ts';
import { worded } from './wording.ts';

export const CLASSES_PER_COPY = 1000;

const NO_CLASS = worded('Choose at least one class', '請最少選擇一班', '请至少选择一个班');

export const termClassSchema = z
  .object({
    classId: id,
    classTypeName: z.string(),
    track: z.string().nullable(),
    day,
    time: z.string(),
    tutorName: z.string().nullable(),
    firstDate: date.nullable(),
    lastDate: date.nullable(),
    members: z.int(),
  })
  .meta({ id: 'TermClass' });
export type TermClass = z.infer<typeof termClassSchema>;

export const termBody = z.object({
  classIds: z
    .array(id, NO_CLASS)
    .min(1, NO_CLASS)
    .max(
      CLASSES_PER_COPY,
      worded(
        `Copy at most ${CLASSES_PER_COPY} classes at once`,
        `每次最多複製 ${CLASSES_PER_COPY} 班`,
        `每次最多复制 ${CLASSES_PER_COPY} 个班`,
      ),
    ),
  firstDate: date,
  lastDate: date,
  offerSeats: flag.default(true).describe('Hold a seat for each current member, and offer it by mail'),
});
export type TermBody = z.infer<typeof termBody>;

export const termQuery = dryRunQuery.extend({
  progressId: id.optional().describe('Any new id, under which GET /admin/terms/progress/{id} then reports'),
});
export type TermQuery = z.infer<typeof termQuery>;

export const termProgressSchema = z.object({ done: z.int(), total: z.int() }).meta({ id: 'TermProgress' });
export type TermProgress = z.infer<typeof termProgressSchema>;

const copiedClassSchema = termClassSchema.extend({
  newClassId: id.nullable().describe('Null if the class could not be copied'),
  problem: z.string().nullable(),
  endsOn: date.nullable().describe('The new last date of a class that would have run into the new term'),
  lessons: z.int(),
  carriedOver: z.int().describe('Lessons that stay cancelled, moved, handed over or held despite a closure'),
  offers: z.int(),
  notOffered: z.array(z.object({ name: z.string(), reason: z.string() })),
});
export type CopiedClass = z.infer<typeof copiedClassSchema>;

export const termOutcomeSchema = z
  .object({
    classes: z.array(copiedClassSchema),
    familiesOffered: z.int(),
    familiesToldOfEnd: z.int().describe('Families in the classes that get a new last date'),
    effects: effectsSchema,
  })
  .meta({ id: 'TermOutcome' });
export type TermOutcome = z.infer<typeof termOutcomeSchema>;
