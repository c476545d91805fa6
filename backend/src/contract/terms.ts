import { z } from 'zod';
import { ENROLLMENT_STATUSES, RENEWALS } from './choices.ts';
import { effectsSchema } from './effects.ts';
import {
  clearable,
  date,
  dryRunQuery,
  flag,
  id,
  instant,
  namingFields,
  pageQuery,
  placeFields,
  queryFlag,
  requiredText,
  scheduleFields,
  searchText,
} from './fields.ts';
import { LIMITS } from './limits.ts';
import { worded } from './wording.ts';

export const CLASSES_PER_COPY = 1000;

const NO_CLASS = worded('Choose at least one class', '請最少選擇一班', '请至少选择一个班');

export const termClassSchema = z
  .object({
    classId: id,
    ...namingFields,
    track: z.string().nullable(),
    ...scheduleFields,
    roomName: placeFields.roomName,
    tutorName: z.string().nullable(),
    firstDate: date.nullable(),
    lastDate: date.nullable(),
    members: z.int(),
  })
  .meta({ id: 'TermClass' });
export type TermClass = z.infer<typeof termClassSchema>;

const termName = requiredText(worded('Give the term a name', '請為學期命名', '请为学期命名'), LIMITS.shortName);

export const termBody = z.object({
  name: clearable(termName)
    .optional()
    .describe('Its dates if left out. Classes join a term with the same dates and name'),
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
  offerSeats: flag.default(true).describe('False opens the copies empty'),
  renewal: z
    .enum(RENEWALS, worded('Choose hold or carry', '請選擇保留學位或直接續讀', '请选择保留名额或直接续读'))
    .default('hold')
    .describe('Hold a seat for each member until they answer, or carry them over. Later joiners are treated alike'),
  holdUntil: clearable(date).optional().describe('The last day to answer. A family always has the usual offer hours'),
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
  carried: z.int().describe('Members who have a seat without being asked'),
  notOffered: z.array(z.object({ name: z.string(), reason: z.string() })),
});
export type CopiedClass = z.infer<typeof copiedClassSchema>;

export const termOutcomeSchema = z
  .object({
    termId: id.nullable().describe('Null in a preview, and if nothing was copied'),
    classes: z.array(copiedClassSchema),
    familiesOffered: z.int(),
    familiesToldOfEnd: z.int().describe('Families in the classes that get a new last date'),
    effects: effectsSchema,
  })
  .meta({ id: 'TermOutcome' });
export type TermOutcome = z.infer<typeof termOutcomeSchema>;

export const termChanges = z
  .object({
    name: termName,
    holdUntil: date.describe('Seats that are still held are then held until this day at least'),
  })
  .partial();
export type TermChanges = z.infer<typeof termChanges>;

/** `silent` includes a hold that has lapsed. `no_seat` is a later joiner for whom the next class has no seat. */
export const RENEWAL_ANSWERS = ['silent', 'no_seat', 'yes', 'no'] as const;
export type RenewalAnswer = (typeof RENEWAL_ANSWERS)[number];

const answer = z.enum(RENEWAL_ANSWERS, `The answer must be one of ${RENEWAL_ANSWERS.join(', ')}`);

export const termSchema = z
  .object({
    id,
    name: z.string(),
    firstDate: date,
    lastDate: date,
    holdUntil: date.nullable(),
    classCount: z.int(),
    answers: z.record(answer, z.int()),
    unreached: z.int().describe('Held seats whose family has not been told'),
  })
  .meta({ id: 'Term' });
export type TermView = z.infer<typeof termSchema>;

export const renewalsQuery = pageQuery.extend({
  termId: id.optional(),
  answer: answer.optional(),
  isUnreached: queryFlag.optional(),
  q: searchText.describe("Part of the learner's name"),
});
export type RenewalsQuery = z.infer<typeof renewalsQuery>;

export const renewalSchema = z
  .object({
    id: z.string().describe('The class and the learner together'),
    classId: id.describe("The new term's class"),
    ...namingFields,
    track: z.string().nullable(),
    ...scheduleFields,
    learnerId: id,
    name: z.string(),
    accountName: z.string(),
    phone: z.string(),
    answer,
    enrollmentId: id.nullable(),
    status: z.enum(ENROLLMENT_STATUSES).nullable().describe('Of their place in the new class'),
    offerExpiresAt: instant.nullable(),
    isUnreached: z.boolean().describe('The family has not been told of its held seat, which cannot lapse until it is'),
  })
  .meta({ id: 'Renewal' });
export type RenewalView = z.infer<typeof renewalSchema>;

export const renewalOutcomeSchema = renewalSchema.extend({ effects: effectsSchema }).meta({ id: 'RenewalOutcome' });

export const renewalBody = z.object({
  classId: id,
  learnerId: id,
  answer: z
    .enum(
      ['yes', 'no', 'told'],
      worded('Choose yes, no or told', '請選擇續讀、不續讀或已通知', '请选择续读、不续读或已通知'),
    )
    .describe('`told` records that staff have reached the family, which starts its time to answer'),
});
export type RenewalBody = z.infer<typeof renewalBody>;
