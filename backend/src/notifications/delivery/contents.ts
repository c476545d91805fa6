import { Injectable } from '@nestjs/common';
import type { MailAudience, MailKind } from '../../contract/mail-kinds.ts';
import type { SchoolSettings } from '../../contract/settings.ts';
import { Clock } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { Voice, type Reader } from '../letters/voice.ts';
import { MAILS } from '../mails/all.ts';
import { MailTools } from '../mails/mail-tools.ts';
import type { DueMail, Mail } from '../mails/mail.ts';
import { combine, type Combined, type PartDraft } from './combine.ts';
import { partsOf, type NoticePartRow } from './outcomes.ts';
import { guardianOf, readRecipients, recipientIdOf, type Recipient } from './recipients.ts';

/** Select these with a delivery's own columns, from `notices as n`. */
export const NOTICE_COLUMNS = [
  'n.id as noticeId',
  'n.kind',
  'n.audience',
  'n.userId',
  'n.tutorId',
  'n.applicationId',
  'n.createdAt',
] as const;

export interface NoticeRow extends Record<'userId' | 'tutorId' | 'applicationId', string | null> {
  noticeId: string;
  kind: MailKind;
  audience: MailAudience;
  createdAt: Date;
  isCopy?: boolean;
}

export interface Content {
  /** The first of the parts that are still true. */
  mail: Mail;
  parts: NoticePartRow[];
  untrueParts: NoticePartRow[];
  draft: Combined;
  voice: Voice;
}

/** What a notice says at this moment, for any channel. */
@Injectable()
export class Contents {
  constructor(
    private readonly database: Database,
    private readonly tools: MailTools,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  /** Nothing for a closed account, or a second guardian who is no longer named. */
  async readerOf(notice: NoticeRow): Promise<Recipient | undefined> {
    const [recipient] = await readRecipients(this.database, notice.audience, [recipientIdOf(notice)]);
    return recipient && notice.isCopy ? guardianOf(recipient) : recipient;
  }

  /** Nothing once no part of it is true. */
  async write(
    { noticeId, createdAt }: NoticeRow,
    reader: Recipient,
    school: SchoolSettings,
    envelope: Pick<DueMail, 'address' | 'unsubscribeToken'> = { address: reader.address, unsubscribeToken: '' },
  ): Promise<Content | undefined> {
    const voice = this.voiceFor(reader, school);
    const [parts, untrueParts, drafts]: [NoticePartRow[], NoticePartRow[], PartDraft[]] = [[], [], []];
    for (const part of await this.database.rows(partsOf(noticeId))) {
      const mail = MAILS[part.kind];
      const data = await mail.load({ ...part, ...envelope, createdAt } as DueMail, this.tools, school);
      (data ? parts : untrueParts).push(part);
      if (data) drafts.push({ ...mail.write(data, voice), kind: part.kind, classId: part.classId });
    }
    return parts[0] && { mail: MAILS[parts[0].kind], parts, untrueParts, draft: combine(drafts, voice), voice };
  }

  voiceFor(reader: Reader, school: SchoolSettings): Voice {
    return new Voice(reader, school, this.config.publicUrl, this.clock.now());
  }
}
