import { z } from 'zod';
import { date, flag, id } from './fields.ts';

export const CLASSES_PER_COPY = 200;

export const termClassSchema = z
  .object({
    classId: id,
    classTypeName: z.string(),
    track: z.string().nullable(),
    day: z.string(),
    time: z.string(),
    tutorName: z.string().nullable(),
    lastDate: date.nullable(),
    members: z.int(),
  })
  .meta({ id: 'TermClass' });
export type TermClass = z.infer<typeof termClassSchema>;

export const termBody = z.object({
  classIds: z
    .array(id, 'Choose at least one class')
    .min(1, 'Choose at least one class')
    .max(CLASSES_PER_COPY, `Copy at most ${CLASSES_PER_COPY} classes at once`),
  firstDate: date,
  lastDate: date,
  offerSeats: flag.default(true).describe('Hold a seat for each current member, and offer it by mail'),
});
export type TermBody = z.infer<typeof termBody>;

const copiedClassSchema = termClassSchema.extend({
  newClassId: id.nullable().describe('Null if the class could not be copied'),
  problem: z.string().nullable(),
  endsOn: date.nullable().describe('The new last date of a class that would have run into the new term'),
  lessons: z.int(),
  offers: z.int(),
  notOffered: z.array(z.object({ name: z.string(), reason: z.string() })),
});
export type CopiedClass = z.infer<typeof copiedClassSchema>;

export const termOutcomeSchema = z
  .object({
    classes: z.array(copiedClassSchema),
    familiesOffered: z.int(),
    familiesToldOfEnd: z.int().describe('Families in the classes that get a new last date'),
  })
  .meta({ id: 'TermOutcome' });
export type TermOutcome = z.infer<typeof termOutcomeSchema>;
