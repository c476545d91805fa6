/** Setting up Meta's Cloud API, and what it posts to the webhook. */
import { z } from 'zod';
import { WHATSAPP_FAILURES, WHATSAPP_TEMPLATES } from './channels.ts';
import { LOCALES } from './choices.ts';
import { phoneField } from './phone.ts';
import { worded } from './wording.ts';

const template = z.enum(WHATSAPP_TEMPLATES, worded('Not one of the templates', '沒有這個範本', '没有这个模板'));
const language = z.enum(LOCALES, 'language must be en, zh-Hant or zh-Hans');

const problemSchema = z.object({
  failure: z.enum(WHATSAPP_FAILURES),
  detail: z.string().describe("Meta's code and words"),
});

export const whatsappSetupSchema = z
  .object({
    isConfigured: z.boolean(),
    takesWebhooks: z.boolean().describe('Without them, no receipt, reply or STOP arrives'),
    webhookUrl: z.string(),
    peopleToday: z.int().describe('Messaged in the last 24 hours, or about to be'),
    problems: z
      .array(problemSchema.extend({ template, language, count: z.int() }))
      .describe('Refusals that only the school can mend'),
    templates: z.array(
      z.object({ name: template, language, languageCode: z.string(), body: z.string(), examples: z.array(z.string()) }),
    ),
  })
  .meta({ id: 'WhatsAppSetup' });
export type WhatsAppSetup = z.infer<typeof whatsappSetupSchema>;

export const whatsappTestBody = z.object({
  phone: phoneField(),
  template: template.default('hoiban_update'),
  language: language.default('en'),
});
export type WhatsAppTestBody = z.infer<typeof whatsappTestBody>;

export const whatsappTestSchema = z
  .object({ problem: problemSchema.nullable().describe('Null if Meta accepted it') })
  .meta({ id: 'WhatsAppTest' });
export type WhatsAppTest = z.infer<typeof whatsappTestSchema>;

export const handshakeQuery = z
  .object({ 'hub.mode': z.string(), 'hub.verify_token': z.string(), 'hub.challenge': z.string() })
  .partial();
export type HandshakeQuery = z.infer<typeof handshakeQuery>;
