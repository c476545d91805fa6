/** What staff do with families: entering and correcting them, and notes. */
import { z } from 'zod';
import { learnerBody } from './accounts.ts';
import { emailField, freeText, id, instant, requiredText } from './fields.ts';
import { LIMITS } from './limits.ts';
import { phoneField } from './phone.ts';
import { worded } from './wording.ts';

export const NO_WAY_TO_REACH = worded(
  'Enter an email address or a phone number',
  '請輸入電郵地址或電話號碼',
  '请输入邮箱地址或电话号码',
);

/** Blank text stands for none. */
function orBlank(schema: z.ZodType<string, string>, whenNotText: string): z.ZodType<string, string> {
  return z
    .string(whenNotText)
    .transform((text) => text.trim() || undefined)
    .pipe(schema.optional())
    .transform((text) => text ?? '');
}

const name = requiredText('name_required');
export const contactFields = z
  .object({ email: orBlank(emailField(), 'email_required'), phone: orBlank(phoneField(), 'phone_required') })
  .partial();

export const newFamilyBody = contactFields
  .extend({ name })
  .refine(({ email, phone }) => email || phone, { error: NO_WAY_TO_REACH, path: ['email'] });
export type NewFamilyBody = z.infer<typeof newFamilyBody>;

export const familyChanges = contactFields.extend({ name }).partial();
export type FamilyChanges = z.infer<typeof familyChanges>;

export const alertField = freeText(LIMITS.name).describe('Shown on every register: an allergy, say. Empty for none');

export const studentChanges = learnerBody
  .extend({ alert: alertField, accountName: name.describe("The account holder's name"), ...contactFields.shape })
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
