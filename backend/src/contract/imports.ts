import { z } from 'zod';
import { day, freeText, id, meetingSchema, queryFlag } from './fields.ts';
import { LIMITS } from './limits.ts';
import { problemSchema } from './problem.ts';
import { COLUMNS, ENCODINGS, IMPORT_CHANGES, type ImportChange } from './spreadsheets.ts';
import { worded } from './wording.ts';

export const importQuery = z.strictObject(
  {
    dryRun: queryFlag.optional().describe('Check every row and store nothing'),
    encoding: z
      .string()
      .toLowerCase()
      .pipe(z.enum(ENCODINGS, `The encoding must be one of ${ENCODINGS.join(', ')}`))
      .optional()
      .describe(`For a text file whose encoding is uncertain: ${ENCODINGS.join(', ')}`),
    sheet: freeText(LIMITS.name).optional().describe('For a workbook with several lists'),
    progressId: id.optional().describe('A new UUID, under which progress can be asked for'),
  },
  // A misspelt dryRun must not store the file.
  'The options are dryRun, encoding, sheet and progressId',
);
export type ImportQuery = z.infer<typeof importQuery>;

const column = z.enum(COLUMNS);
const cell = z.string().max(LIMITS.note);

export const BAD_MAPPING = worded('The mapping is not valid', '欄位或內容的對應無效', '列或内容的对应无效');

export const importMappingSchema = z.strictObject({
  columns: z
    .array(column.nullable())
    .max(LIMITS.listLength)
    .optional()
    .describe("What each of the file's columns holds, from the left, in place of what its headings say"),
  values: z
    .array(z.strictObject({ column, from: cell, to: cell }))
    .max(LIMITS.listLength)
    .optional()
    .describe('Wherever the column says `from`, it is read as if it said `to`'),
});
export type ImportMapping = z.infer<typeof importMappingSchema>;

const fileColumnSchema = z.object({
  heading: z.string(),
  sample: z.string().describe('Its first value'),
  column: column.nullable().describe('What it is read as'),
});
export type FileColumn = z.infer<typeof fileColumnSchema>;

const unknownValueSchema = z.object({
  column,
  value: z.string(),
  rows: z.int(),
  choices: z.array(z.string()).describe('Values that the column takes'),
});
export type UnknownValue = z.infer<typeof unknownValueSchema>;

const text = z.string().nullable();

export const importRowSchema = z
  .object({
    line: z.int().describe("The file's own line or row number"),
    name: text,
    email: text,
    phone: text,
    course: text,
    level: text,
    day: day.nullable(),
    time: text,
    meetings: z.array(meetingSchema).describe('`day` and `time` are the first'),
    tutor: text,
    room: text,
    availabilities: z.array(z.string()),
    ifNeeded: z.array(z.string()),
    outcome: z.enum(['added', 'changed', 'unchanged', 'error']),
    changes: z.array(z.enum(IMPORT_CHANGES)),
    notes: z.array(z.string()).describe('What staff should know, though it stops nothing'),
    error: z.string().optional(),
  })
  .meta({ id: 'ImportRow' });
export type ImportRow = z.infer<typeof importRowSchema>;

const changeCounts = Object.fromEntries(IMPORT_CHANGES.map((change) => [change, z.int()])) as Record<
  ImportChange,
  z.ZodInt
>;

export const importReportSchema = z
  .object({
    isStored: z.boolean(),
    encoding: z.enum(ENCODINGS).nullable().describe('How a text file was read'),
    sheet: text.describe('Which sheet of a workbook was read'),
    ignoredColumns: z.array(z.string()),
    columns: z.array(fileColumnSchema),
    unknownValues: z.array(unknownValueSchema).describe('The most frequent first'),
    summary: z.object({
      rows: z.int(),
      errors: z.int(),
      unchanged: z.int(),
      changes: z.object(changeCounts),
    }),
    rows: z.array(importRowSchema),
  })
  .meta({ id: 'ImportReport' });
export type ImportReport = z.infer<typeof importReportSchema>;

const candidateSchema = z.object({
  value: z.string().describe('For the `encoding` or `sheet` option'),
  label: z.string(),
  sample: z.array(z.string()).describe('A few cells as they would be read'),
});
export type ImportCandidate = z.infer<typeof candidateSchema>;

/** `rows_invalid` carries the report; `encoding_uncertain` and `sheet_uncertain` carry the candidates. A header that is not understood carries `columns`. */
export const importRefusalSchema = problemSchema
  .extend(importReportSchema.partial().shape)
  .extend({ candidates: z.array(candidateSchema).optional() })
  .meta({ id: 'ImportRefusal' });
export type ImportRefusal = z.infer<typeof importRefusalSchema>;

export const IMPORT_STAGES = ['waiting', 'reading', 'checking', 'storing'] as const;
export const importProgressSchema = z
  .object({ stage: z.enum(IMPORT_STAGES), done: z.int(), total: z.int() })
  .meta({ id: 'ImportProgress' });
export type ImportProgress = z.infer<typeof importProgressSchema>;

export const importsOverviewSchema = z.object({
  uninvitedFamilies: z.int().describe('Imported families that get no mail until they are invited'),
});
export type ImportsOverview = z.infer<typeof importsOverviewSchema>;
