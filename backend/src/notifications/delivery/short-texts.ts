/** A notice as a message on a phone. */
import type { HandMessage } from '../../contract/notices.ts';
import { present, type Maybe } from '../letters/letter.ts';
import { Voice } from '../letters/voice.ts';
import type { Draft, Mail } from '../mails/mail.ts';
import type { NoticeRow } from './contents.ts';
import type { Recipient } from './recipients.ts';

export interface ShortText {
  lines: string[];
  /** The last line, with the link. It is never cut. */
  closing?: string;
}

/** Whether a family that has no password needs a link that logs it in. Others are forwarded too freely to carry one. */
export function needsLogin({ topic }: Pick<Mail, 'topic'>): boolean {
  return topic === 'offer' || topic === 'login';
}

/** `url` is where the reader can see more, if they have an account. */
export function shortTextOf(
  { topic }: Pick<Mail, 'topic'>,
  { short }: Pick<Draft, 'short'>,
  v: Voice,
  url: Maybe<string>,
): ShortText {
  const lines = present(short ?? []);
  if (!url || topic === 'announcement') return { lines };
  if (topic === 'offer') return { lines, closing: v.say('Accept or decline: ', '接受或婉拒：', '接受或谢绝：') + url };
  return {
    lines,
    closing: (topic === 'login' ? v.say('Log in: ', '登入：', '登录：') : v.say('Details: ', '詳情：', '详情：')) + url,
  };
}

/** Tutors, second guardians and uninvited families have no page to open. */
export function pageFor(
  { audience, isCopy }: Pick<NoticeRow, 'audience' | 'isCopy'>,
  { isInvited }: Pick<Recipient, 'isInvited'>,
  v: Voice,
): Maybe<string> {
  return audience === 'account' && !isCopy && isInvited && v.link('/my-classes');
}

/** For a person to send, from the school's own phone. */
export function byHand({ lines, closing }: ShortText, phone: string, v: Voice): HandMessage {
  const [{ name }, { brandName }] = [v.reader, v.school];
  const greeting = v.say(
    `Hello ${name}, this is ${brandName}.`,
    `${name}，你好，這裏是 ${brandName}。`,
    `${name}，你好，这里是 ${brandName}。`,
  );
  const text = present([greeting, ...lines, closing]).join('\n');
  return { phone, text, link: phone ? `https://wa.me/${phone.slice(1)}?text=${encodeURIComponent(text)}` : null };
}
