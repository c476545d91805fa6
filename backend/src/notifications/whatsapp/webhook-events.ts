/** Reads what Meta posts. Whatever is unknown or malformed in it is passed over, and the rest still counts. */
import { z } from 'zod';
import { id } from '../../contract/fields.ts';
import { present } from '../letters/letter.ts';
import { metaText } from './errors.ts';
import type { Attempt, Progress } from './whatsapp-messages.ts';

export interface Receipt {
  attempt: Attempt;
  status: Progress | 'failed';
  error: unknown;
}

export interface Incoming {
  metaId: string;
  phone: string;
  profileName: string;
  type: string;
  text: string;
  isStop: boolean;
}

function each<Item>(schema: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .transform((items) => items.flatMap((item) => schema.safeParse(item).data ?? []))
    .catch([]);
}

const metaId = metaText.pipe(z.string().min(1).max(500));

const status = z.object({
  id: metaId,
  status: z.enum(['sent', 'delivered', 'read', 'failed']),
  biz_opaque_callback_data: metaText,
  errors: each(z.looseObject({})),
});

/** Each type of message keeps its words under its own name. */
const words = z.object({
  body: metaText,
  text: metaText,
  caption: metaText,
  emoji: metaText,
  filename: metaText,
  address: metaText,
});

const message = z.looseObject({ id: metaId, from: metaText, type: metaText });
const contact = z.object({ wa_id: metaText, profile: z.object({ name: metaText }) });
const value = z.object({ statuses: each(status), messages: each(message), contacts: each(contact) });
const payload = z.object({ entry: each(z.object({ changes: each(z.object({ value })) })) }).catch({ entry: [] });

export function callbackOf(messageId: string, attempt: number): string {
  return `${messageId}:${attempt}`;
}

function attemptIn(callback: string): Attempt {
  const [, messageId, number] = /^(.+):(\d{1,4})$/.exec(callback) ?? [];
  return id.safeParse(messageId).success ? { id: messageId, number: Number(number) } : {};
}

/** The word alone, however it is typed. In a sentence it may mean anything, and staff read those. */
function isStop(text: string): boolean {
  return /^(stop|停止)$/i.test(text.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, ''));
}

export function readEvents(body: unknown): { receipts: Receipt[]; replies: Incoming[] } {
  const values = payload.parse(body).entry.flatMap(({ changes }) => changes.map((change) => change.value));
  const receipts = values
    .flatMap(({ statuses }) => statuses)
    .map((receipt) => ({
      attempt: { metaId: receipt.id, ...attemptIn(receipt.biz_opaque_callback_data) },
      status: receipt.status,
      error: receipt.errors[0],
    }));
  const replies = values.flatMap(({ messages, contacts }) =>
    messages.map((reply) => {
      const text = present(Object.values(words.safeParse(reply[reply.type]).data ?? {})).join(' ');
      const profileName = contacts.find(({ wa_id }) => wa_id === reply.from)?.profile.name ?? '';
      return {
        metaId: reply.id,
        phone: `+${reply.from.replace(/\D/g, '')}`,
        profileName,
        type: reply.type,
        text,
        isStop: isStop(text),
      };
    }),
  );
  return { receipts, replies };
}
