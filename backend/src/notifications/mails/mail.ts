/** How a notice is declared: when it is owed and to whom, whether it is still true, and what its mail and its short text say. */
import { addressIn, phoneWords } from '../../contract/branding.ts';
import type { MailAudience, MailKind } from '../../contract/mail-kinds.ts';
import { paletteOf } from '../../contract/palette.ts';
import type { SchoolSettings } from '../../contract/settings.ts';
import type { EventName, RecordedEvent } from '../../platform/events/events.ts';
import type { MailTools } from './mail-tools.ts';
import { present, type Block, type Letter, type Maybe } from '../letters/letter.ts';
import type { Voice } from '../letters/voice.ts';

/** The records that a mail concerns. Its audience says which of them is the recipient. */
export interface About {
  userId: string;
  learnerId: string;
  classId: string;
  enrollmentId: string;
  availabilityRequestId: string;
  tutorId: string;
  applicationId: string;
  announcementId: string;
}

export interface Owed<Facts = object> extends Partial<About> {
  /** Only for a mail that more than one cause may ask for. */
  key?: string;
  facts?: Facts;
}

/** A mail whose turn has come. Of the ids in `About`, those that it was owed with are set. */
export interface DueMail<Facts = object> extends About {
  kind: MailKind;
  position: number;
  facts: Facts;
  createdAt: Date;
  address: string;
  unsubscribeToken: string;
}

export interface Draft {
  subject: string;
  heading: string;
  blocks: Maybe<Block>[];
  /** The same news in a sentence or two, for a phone. Every notice that has a `topic` needs it. */
  short?: Maybe<string>[];
  /** When they must know by, which orders the To tell list. */
  dueAt?: Date | null;
  /** For a mail that must not go to the recipient's present address. */
  to?: string;
  /** The text of an iCalendar file to attach. */
  calendar?: string;
  unsubscribeToken?: string;
}

/** Decides a notice's WhatsApp template, and whether it may go to staff. */
export type Topic = 'reminder' | 'offer' | 'change' | 'request' | 'announcement' | 'receipt' | 'login';

type Triggers<Facts> = {
  [Name in EventName]?: (event: RecordedEvent<Name>, tools: MailTools) => Maybe<Owed<Facts>> | Promise<Owed<Facts>[]>;
};

export interface Mail<Data = unknown, Facts = object> {
  kind: MailKind;
  audience: MailAudience;
  /** Left out for one that goes only by mail. */
  topic?: Topic;
  /** Left out for a mail that a sweep or a route owes. */
  on?: Triggers<Facts>;
  /** Runs just before each attempt. Gives nothing if the mail is no longer true, which skips it. */
  load(mail: DueMail<Facts>, tools: MailTools, school: SchoolSettings): Promise<Maybe<Data>>;
  write(data: Data, v: Voice): Draft;
  /** Runs once the notice has gone out by any channel, and may run again. One in the built-in inbox has reached nobody. */
  onSent?(about: About, tools: MailTools, wasReached: boolean): Promise<void>;
  /** Runs if it then turns out not to have arrived. */
  onReturned?(about: About, tools: MailTools): Promise<void>;
  /** Made-up data for the preview. */
  sample: Data;
  /** Goes to the address that the recipient had when it was owed. */
  keepsAddress?: boolean;
  /** Can be mailed to a family whose only address is one that it has yet to confirm. */
  goesToNewAddress?: boolean;
  /** Never shares a mail with the other news of its action, as its address may not be theirs. */
  goesAlone?: boolean;
}

export function defineMail<Data, Facts extends object = object>(mail: Mail<Data, Facts>): Mail<Data, Facts> {
  return mail;
}

type Readership = MailAudience | 'guardian';

function footerOf(audience: Readership, v: Voice): string {
  const { brandName, supportEmail } = v.school;
  if (audience === 'school') {
    return v.say(
      `Sent to the notification address of ${brandName}. An admin can change it in Settings.`,
      `此電郵寄往 ${brandName} 的通知地址，管理員可在「設定」更改。`,
      `此邮件发往 ${brandName} 的通知邮箱，管理员可在“设置”中更改。`,
    );
  }
  const sender =
    audience === 'guardian'
      ? v.say(
          `Sent by ${brandName}, as a copy to the family's second guardian.`,
          `此電郵由 ${brandName} 發出，是給第二監護人的副本。`,
          `此邮件由 ${brandName} 发出，是给第二监护人的副本。`,
        )
      : v.say(`Sent by ${brandName}.`, `此電郵由 ${brandName} 發出。`, `此邮件由 ${brandName} 发出。`);
  if (!supportEmail) return sender;
  return v.say(
    `${sender} Questions? Write to ${supportEmail}.`,
    `${sender}如有查詢，請電郵至 ${supportEmail}。`,
    `${sender}如有疑问，请发邮件至 ${supportEmail}。`,
  );
}

/** Adds what every mail has around its own words. */
export function letterOf(
  { subject, heading, blocks, unsubscribeToken }: Draft,
  audience: Readership,
  v: Voice,
): Letter {
  const { name } = v.reader;
  return {
    locale: v.locale,
    ...letterheadOf(v),
    subject: subject.replace(/\s+/g, ' '),
    heading,
    greeting: name ? v.say(`Hello ${name},`, `${name}，你好：`, `${name}，你好：`) : undefined,
    blocks: present(blocks),
    footer: footerOf(audience, v),
    unsubscribe: unsubscribeToken
      ? {
          label:
            audience === 'guardian'
              ? v.say('Stop these copies', '停止接收副本', '停止接收副本')
              : v.say('Turn off lesson reminders', '停止接收上課提醒', '停止接收上课提醒'),
          url: v.link(`/unsubscribe?token=${unsubscribeToken}`),
        }
      : undefined,
  };
}

function letterheadOf(v: Voice): Pick<Letter, 'brand' | 'colour' | 'logoUrl' | 'contact'> {
  const { brandName, brandColor, logoUrl, address, phone } = v.school;
  return {
    brand: brandName,
    colour: brandColor ? paletteOf(brandColor).main : undefined,
    logoUrl: logoUrl ? v.link(logoUrl) : undefined,
    contact: present([addressIn(address, v.locale), phone && phoneWords(phone)]).join(' · ') || undefined,
  };
}
