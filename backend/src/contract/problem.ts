import { z } from 'zod';

/** RFC 9457 problem details. */
export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs'),
    detail: z.string().describe('For people: in English, or in the language of the `Hoiban-Language` header'),
    values: z
      .record(z.string(), z.union([z.string(), z.number()]))
      .optional()
      .describe('What `detail` was filled with'),
    errors: z
      .record(z.string(), z.string())
      .optional()
      .describe('The first fault of each invalid field, in the language of `detail`'),
    errorKeys: z.record(z.string(), z.string()).optional().describe('Message keys of `errors`, for translating'),
  })
  .meta({ id: 'Problem' });
export type ProblemDetails = z.infer<typeof problemSchema>;
