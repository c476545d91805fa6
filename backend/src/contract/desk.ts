/** The front desk's actions that reach across modules: seating a walk-in or a group, and merging duplicates. */
import { z } from 'zod';
import { learnerBody } from './accounts.ts';
import { LOCALES } from './choices.ts';
import { contactFields } from './contacts.ts';
import { enrollmentSchema, joinBody, seatDatesBody } from './enrollments.ts';
import { alertField } from './families.ts';
import { flag, freeText, id, searchText } from './fields.ts';
import { LIMITS } from './limits.ts';
import { studentSchema } from './students.ts';
import { worded } from './wording.ts';

const known = z.object({
  learnerId: id.describe('A learner who is already known. No names or contact details are then needed'),
  userId: id.describe('A family that is already known'),
});

export const walkInBody = known
  .extend({
    name: freeText(LIMITS.name).describe("The new account holder's name"),
    ...contactFields.shape,
    language: z.enum(LOCALES).describe("Of the new family's mail. The school's if left out"),
    childName: freeText(LIMITS.name).describe('Blank if the account holder is the learner'),
    ageBand: learnerBody.shape.ageBand,
    alert: alertField,
    classId: id.describe('Left out, nobody is seated'),
    waitlist: joinBody.shape.waitlist,
    ...seatDatesBody.shape,
  })
  .partial()
  .superRefine(({ learnerId, userId, name, email, phone, childName, ageBand }, context) => {
    const need = (field: string, message: string): void => context.addIssue({ code: 'custom', path: [field], message });
    if (learnerId) return;
    if (childName && !ageBand) need('ageBand', 'age_band_required');
    if (userId) return;
    if (!email && !phone) need('phone', 'contact_required');
    if (!name) need('name', 'name_required');
  });
export type WalkInBody = z.infer<typeof walkInBody>;

export const walkInSchema = z
  .object({ userId: id, learnerId: id, name: z.string(), status: enrollmentSchema.shape.status.nullable() })
  .meta({ id: 'WalkIn' });
export type WalkIn = z.infer<typeof walkInSchema>;

export const lookalikesQuery = z.object({
  name: searchText,
  childName: searchText,
  phone: searchText,
  email: freeText(LIMITS.email).optional(),
});
export type LookalikesQuery = z.infer<typeof lookalikesQuery>;

const GROUP_SIZE = worded('Choose from 1 to 100 learners', '請選擇 1 至 100 位學員', '请选择 1 至 100 位学员');
export const groupJoinBody = joinBody
  .pick({ waitlist: true })
  .extend({ ...seatDatesBody.shape, learnerIds: z.array(id, GROUP_SIZE).min(1, GROUP_SIZE).max(100, GROUP_SIZE) });
export type GroupJoinBody = z.infer<typeof groupJoinBody>;

export const mergeBody = z.object({ duplicateId: id.describe('Goes away. The one in the address stays') });
export type MergeBody = z.infer<typeof mergeBody>;

export const familyMergeBody = mergeBody.extend({
  isSameHolder: flag
    .optional()
    .describe(
      'Whether one person holds both accounts. Left out, their names decide. If not, the other stays as a learner',
    ),
});
export type FamilyMergeBody = z.infer<typeof familyMergeBody>;

export const mergeSchema = z
  .object({
    learners: z.array(studentSchema).describe('The family that stays, as the merge leaves it'),
    consequences: z.array(z.string()).describe('Sentences on what ends or changes besides'),
  })
  .meta({ id: 'Merge' });
export type Merge = z.infer<typeof mergeSchema>;
