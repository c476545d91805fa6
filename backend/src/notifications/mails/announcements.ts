/** Staff's own words. */
import type { AnnouncementView } from '../../contract/announcements.ts';
import { text } from '../letters/letter.ts';
import { db } from '../tables.ts';
import { defineMail, type Draft, type Mail } from './mail.ts';

type Words = Pick<AnnouncementView, 'subject' | 'message' | 'translations'>;

export function ownWords({ subject, message }: Pick<Words, 'subject' | 'message'>): Draft {
  const body = message.replace(/\r\n?/g, '\n');
  return { subject, heading: subject, blocks: [text(body)], short: [subject, body] };
}

export const announcement = defineMail<Words>({
  kind: 'announcement',
  audience: 'account',
  topic: 'announcement',
  load: ({ announcementId }, { database }) =>
    database.row(
      db
        .selectFrom('announcements')
        .select(['subject', 'message', 'translations'])
        .where('id', '=', announcementId)
        .where('withdrawnAt', 'is', null),
    ),
  write: (words, v) => ownWords(words.translations[v.locale] ?? words),
  sample: {
    subject: 'A sample announcement',
    message: 'The front desk is closed on Saturday afternoon.',
    translations: {
      'zh-Hant': { subject: '通告範例', message: '接待處星期六下午休息。' },
      'zh-Hans': { subject: '通知示例', message: '前台星期六下午休息。' },
    },
  },
});

export const tutorAnnouncement: Mail<Words> = { ...announcement, kind: 'tutor_announcement', audience: 'tutor' };
