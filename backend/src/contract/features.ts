import { z } from 'zod';

/** Which optional parts the school uses, so that the console can leave out the rest. */
export const featuresSchema = z
  .object({ hasTrials: z.boolean(), hasFees: z.boolean(), hasTutorPay: z.boolean() })
  .meta({ id: 'Features' });
export type Features = z.infer<typeof featuresSchema>;
