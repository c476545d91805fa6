import type { SendMailOptions } from 'nodemailer';
import type { SchoolSettings } from '../../contract/settings.ts';
import type { Combined } from '../delivery/combine.ts';
import type { Letter } from '../letters/letter.ts';
import { render } from '../letters/render.ts';
import type { Sender } from './sender.ts';

interface Envelope {
  /** The recipient's. */
  name: string;
  messageId: string;
  sender: Sender;
  school: SchoolSettings;
  publicUrl: string;
}

/** The rendered letter with its headers and attachment, as it goes to the mail server. */
export async function messageOf(
  letter: Letter,
  { to, calendars, unsubscribeToken }: Combined & { to: string },
  { name, messageId, sender, school, publicUrl }: Envelope,
): Promise<SendMailOptions> {
  return {
    ...(await render(letter)),
    from: { name: sender.name || school.brandName, address: sender.address },
    to: { name, address: to },
    replyTo: school.supportEmail ?? undefined,
    messageId,
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(unsubscribeToken && {
        'List-Unsubscribe': `<${publicUrl}/api/unsubscribe/one-click?token=${unsubscribeToken}>`,
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
    attachments: calendars.map((content, index) => ({
      filename: index === 0 ? 'lessons.ics' : `lessons-${index + 1}.ics`,
      contentType: 'text/calendar; charset=utf-8',
      content,
    })),
  };
}
