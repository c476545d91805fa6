/** The texts that Meta must approve, and how a notice is fitted into them. */
import { WHATSAPP_WORDS, type WhatsAppTemplate } from '../../contract/channels.ts';
import type { Locale } from '../../contract/choices.ts';
import { inLanguage } from '../../contract/wording.ts';
import type { ShortText } from '../delivery/short-texts.ts';
import { present } from '../letters/letter.ts';
import type { Topic } from '../mails/mail.ts';

export const LANGUAGE_CODES: Record<Locale, string> = { en: 'en', 'zh-Hant': 'zh_HK', 'zh-Hans': 'zh_CN' };

export const TEMPLATE_FOR: Record<Topic, WhatsAppTemplate> = {
  reminder: 'hoiban_reminder',
  offer: 'hoiban_offer',
  change: 'hoiban_update',
  request: 'hoiban_update',
  receipt: 'hoiban_update',
  login: 'hoiban_update',
  announcement: 'hoiban_announcement',
};

/** Approved word for word: a change here needs a template of a new name. */
const OPENINGS: Record<WhatsAppTemplate, [english: string, traditional: string, simplified: string]> = {
  hoiban_reminder: [
    'Hello {{1}}, this is a lesson reminder from {{2}}.',
    '你好，{{1}}。這是 {{2}} 的上課提醒。',
    '你好，{{1}}。这是 {{2}} 的上课提醒。',
  ],
  hoiban_offer: [
    'Hello {{1}}, {{2}} is holding a seat for you and needs your answer.',
    '你好，{{1}}。{{2}} 正為你保留學位，請回覆。',
    '你好，{{1}}。{{2}} 正为你保留名额，请回复。',
  ],
  hoiban_update: [
    'Hello {{1}}, here is an update on your classes at {{2}}.',
    '你好，{{1}}。以下是你在 {{2}} 的課程通知。',
    '你好，{{1}}。以下是你在 {{2}} 的课程通知。',
  ],
  hoiban_announcement: [
    'Hello {{1}}, here is a notice for the classes at {{2}}.',
    '你好，{{1}}。以下是 {{2}} 的學校通告。',
    '你好，{{1}}。以下是 {{2}} 的学校通知。',
  ],
};

const NAME_LENGTH = 50;

/** The variables are the reader's name, the school's, and the notice's words. */
export function bodyOf(template: WhatsAppTemplate, locale: Locale): string {
  const ending = inLanguage(
    locale,
    'Our staff read your replies. Reply STOP to end these messages.',
    '如有查詢，可直接回覆此訊息。回覆「停止」即不再接收。',
    '如有疑问，可直接回复此消息。回复“停止”即不再接收。',
  );
  return `${inLanguage(locale, ...OPENINGS[template])}\n\n{{3}}\n\n${ending}`;
}

/** A variable may hold no line break, tab or run of spaces. A dot stands for a break that no punctuation marks. */
function inOneLine(text: string): string {
  const lines = present(text.split(/[\n\r\u2028\u2029]/).map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim()));
  return lines
    .map((line, index) => (index === lines.length - 1 || /\p{P}$/u.test(line) ? line : `${line} ·`))
    .join(' ');
}

/** Counts UTF-16 units, which is the strictest way that Meta might. */
function cut(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

export function fitsWhole(lines: string[]): boolean {
  return inOneLine(lines.join('\n')).length <= WHATSAPP_WORDS;
}

export function variablesOf(name: string, brandName: string, { lines, closing }: ShortText): [string, string, string] {
  const ending = closing ? ` ${closing}` : '';
  const named = (text: string): string => cut(inOneLine(text), NAME_LENGTH) || '-';
  return [named(name), named(brandName), cut(inOneLine(lines.join('\n')), WHATSAPP_WORDS - ending.length) + ending];
}
