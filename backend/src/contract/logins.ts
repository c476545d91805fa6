/** Authenticator codes, and the list of an account's logins. */
import { z } from 'zod';
import { id, instant } from './fields.ts';

export const code = z.string('code_wrong').max(100, 'code_wrong').describe("The authenticator's, or a recovery code");

export const totpSchema = z.object({ uri: z.string().describe('otpauth://, for an authenticator app') });
export type TotpView = z.infer<typeof totpSchema>;

export const codeBody = z.object({ code: code.trim().min(1, 'second_factor_required') });
export type CodeBody = z.infer<typeof codeBody>;

export const recoveryCodesSchema = z.object({ recoveryCodes: z.array(z.string()).describe('Shown only this once') });
export type RecoveryCodes = z.infer<typeof recoveryCodesSchema>;

export const loginSchema = z
  .object({
    id,
    device: z.string().describe('Like "Safari, iPhone". Empty if unknown'),
    isCurrent: z.boolean(),
    createdAt: instant,
    lastSeenAt: instant.describe('To the minute for staff, and to the hour for others'),
  })
  .meta({ id: 'Login' });
export type LoginView = z.infer<typeof loginSchema>;
