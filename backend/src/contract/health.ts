import { z } from 'zod';

/** What can be wrong with the installation itself, the most urgent first. */
export const TROUBLES = [
  'disk_full',
  'disk_low',
  'queues_down',
  'paused_queues',
  'failing_jobs',
  'overdue_jobs',
] as const;
export type Trouble = (typeof TROUBLES)[number];

export const healthSchema = z
  .object({
    status: z.literal('ok'),
    troubles: z
      .array(z.enum(TROUBLES))
      .optional()
      .describe('Present while something is wrong that does not stop bookings'),
  })
  .meta({ id: 'Health' });
export type HealthView = z.infer<typeof healthSchema>;
