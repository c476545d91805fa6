import { z } from 'zod';
import { enrollmentSchema } from './enrollments.ts';
import { date, id, instant, namingFields, scheduleFields } from './fields.ts';

/** Enough to speak to a learner's family. */
const learner = z.object({
  learnerId: id,
  name: z.string(),
  accountName: z.string(),
  phone: z.string().describe('Empty if the family has given none'),
  classId: id,
  ...namingFields,
});

export const absenceSchema = learner
  .extend({
    id: z.string().describe('The lesson and the learner together'),
    lessonId: id,
    startsAt: instant,
    isOnLeave: z.boolean().describe('Excused. Otherwise they were marked absent'),
  })
  .meta({ id: 'Absence' });
export type Absence = z.infer<typeof absenceSchema>;

export const openOfferSchema = learner
  .extend({
    ...enrollmentSchema.shape,
    ...scheduleFields,
    firstDate: date.nullable(),
    lastDate: date.nullable(),
    isTold: z.boolean().describe('False while its notice is on the To tell list'),
  })
  .meta({ id: 'OpenOffer' });
export type OpenOffer = z.infer<typeof openOfferSchema>;
