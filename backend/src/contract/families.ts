/** What staff do with families: entering and correcting them, and notes. */
import { z } from 'zod';
import { learnerBody } from './accounts.ts';
import { LOCALES } from './choices.ts';
import { contactFields, guardianBody } from './contacts.ts';
import { freeText, id, instant, requiredText } from './fields.ts';
import { LIMITS } from './limits.ts';
import { worded } from './wording.ts';

const name = requiredText('name_required');

const familyFields = contactFields.extend({
  name,
  language: z.enum(LOCALES).describe("Of the family's notices").optional(),
  guardian: guardianBody.nullable().optional(),
});

export const newFamilyBody = familyFields.refine(({ email, phone }) => email || phone, {
  error: 'contact_required',
  path: ['email'],
});
export type NewFamilyBody = z.infer<typeof newFamilyBody>;

export const familyChanges = familyFields.partial();
export type FamilyChanges = z.infer<typeof familyChanges>;

export const alertField = freeText(LIMITS.name).describe('Shown on every register: an allergy, say. Empty for none');

export const studentChanges = learnerBody
  .extend({
    alert: alertField,
    accountName: name.describe("The account holder's name"),
    ...familyFields.omit({ name: true }).shape,
  })
  .partial();
export type StudentChanges = z.infer<typeof studentChanges>;

export const invitationsBody = z.object({
  userIds: z.union(
    [z.array(id).min(1), z.literal('uninvited')],
    worded(
      'Give a list of account ids, or "uninvited" for all',
      '請提供帳戶編號清單，或以「uninvited」代表全部',
      '请提供账户编号列表，或用“uninvited”表示全部',
    ),
  ),
});
export type InvitationsBody = z.infer<typeof invitationsBody>;
export const invitationsSchema = z.object({
  invited: z.int(),
  mailed: z.int().optional().describe('With `dryRun`: those of them that have an address'),
});
export type Invitations = z.infer<typeof invitationsSchema>;

export const noteBody = z.object({
  text: requiredText(worded('Write the note', '請輸入備註', '请输入备注'), LIMITS.note),
});
export type NoteBody = z.infer<typeof noteBody>;

export const noteSchema = z
  .object({ id, learnerId: id, text: z.string(), authorName: z.string().nullable(), createdAt: instant })
  .meta({ id: 'Note' });
export type Note = z.infer<typeof noteSchema>;
