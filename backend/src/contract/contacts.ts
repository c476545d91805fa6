/** Ways to reach a person. */
import { z } from 'zod';
import { emailField, flag, requiredText } from './fields.ts';
import { phoneField } from './phone.ts';

/** Blank text stands for none. */
function orBlank(schema: z.ZodType<string, string>, whenNotText: string): z.ZodType<string, string> {
  return z
    .string(whenNotText)
    .transform((text) => text.trim() || undefined)
    .pipe(schema.optional())
    .transform((text) => text ?? '');
}

export const whatsappConsent = flag.describe('They have agreed to automatic WhatsApp messages');

export const contactFields = z
  .object({
    email: orBlank(emailField(), 'email_required'),
    phone: orBlank(phoneField(), 'phone_required'),
    whatsappConsent,
  })
  .partial();

export const guardianBody = contactFields
  .extend({ name: requiredText('name_required') })
  .refine(({ email, phone }) => email || phone, { error: 'contact_required', path: ['email'] })
  .refine(({ phone, whatsappConsent }) => phone || !whatsappConsent, { error: 'phone_required', path: ['phone'] })
  .transform(({ name, email = '', phone = '', whatsappConsent = false }) => ({ name, email, phone, whatsappConsent }));

export const guardianSchema = z
  .object({ name: z.string(), email: z.string(), phone: z.string(), whatsappConsent })
  .meta({ id: 'Guardian' });
export type Guardian = z.infer<typeof guardianSchema>;
