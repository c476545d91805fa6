import { z } from 'zod';
import type { WhatsAppTemplate } from '../../contract/channels.ts';
import type { Locale } from '../../contract/choices.ts';
import type { WhatsAppConfig } from '../../platform/config.ts';
import { metaText, refusalOf, type Refusal } from './errors.ts';
import { LANGUAGE_CODES } from './templates.ts';

const TIMEOUT_MS = 10_000;

export interface TemplateMessage {
  phone: string;
  template: WhatsAppTemplate;
  language: Locale;
  variables: string[];
}

const answerSchema = z
  .object({ messages: z.array(z.object({ id: metaText })), error: z.unknown() })
  .partial()
  .catch({});

/** With any other error, the request may have arrived. */
function neverLeft(error: unknown): boolean {
  const { code = '' } = ((error as Error).cause ?? {}) as { code?: string };
  return /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/.test(code);
}

/** One request to Meta. `callback` comes back in the message's receipts. */
export async function sendTemplate(
  { apiUrl, phoneId, token }: WhatsAppConfig,
  { phone, template, language, variables }: TemplateMessage,
  callback: string,
): Promise<{ metaId: string } | Refusal> {
  const parameters = variables.map((text) => ({ type: 'text', text }));
  try {
    const response = await fetch(`${apiUrl}/${phoneId}/messages`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({
        messaging_product: 'whatsapp',
        to: phone,
        type: 'template',
        template: {
          name: template,
          language: { code: LANGUAGE_CODES[language] },
          components: [{ type: 'body', parameters }],
        },
        biz_opaque_callback_data: callback,
      }),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { messages, error } = answerSchema.parse(await response.json().catch(() => undefined));
    if (messages?.[0]?.id) return { metaId: messages[0].id };
    // A gateway that gave up waiting cannot say what Meta did.
    const isUnknown = !error && (response.ok || response.status === 504);
    return isUnknown
      ? { failure: 'unconfirmed', detail: `HTTP ${response.status}` }
      : refusalOf(error, response.status);
  } catch (error) {
    const { message, cause } = error as Error;
    return {
      failure: neverLeft(error) ? 'unavailable' : 'unconfirmed',
      detail: (cause as Error | undefined)?.message || message,
    };
  }
}
