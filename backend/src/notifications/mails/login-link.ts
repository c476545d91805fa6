import { LINKS } from '../../auth/logins/account-links.ts';
import { DAY } from '../../platform/clock.ts';
import { db } from '../tables.ts';
import { toAccount } from './accounts.ts';
import { defineMail } from './mail.ts';
import { SAMPLE_START } from './samples.ts';

/** Goes only to a phone. Whichever channel carries it makes the link, at the moment that it is sent. */
export const loginLink = defineMail<{ askedAt: Date }, { eventId: number }>({
  kind: 'login_link',
  audience: 'account',
  topic: 'login',
  goesAlone: true,
  on: { 'account.login_requested': (event) => ({ ...toAccount(event), facts: { eventId: event.id } }) },
  async load({ userId, createdAt, facts }, { database, clock }) {
    const since = db
      .selectFrom('events')
      .select('id')
      .where('userId', '=', userId)
      .where('name', 'in', ['account.login_requested', 'account.login_link_used'])
      .where('id', '>', facts.eventId);
    const stillAsking = await database.row(
      db
        .selectFrom('users')
        .select('id')
        .where((eb) => eb.and({ id: userId, takesLoginLinks: true }))
        .where(({ not, exists }) => not(exists(since))),
    );
    return stillAsking && createdAt > clock.in(-LINKS.login.lifetime) && { askedAt: createdAt };
  },
  write({ askedAt }, v) {
    const [heading, days] = [v.say('Your login link', '你的登入連結', '你的登录链接'), LINKS.login.lifetime / DAY];
    const words = v.say(
      `Here is your link to log in. It works once, for ${days} days. Please do not pass it on.`,
      `以下是你的登入連結，只可使用一次，${days} 日內有效。請勿轉發。`,
      `以下是你的登录链接，只能使用一次，${days} 天内有效。请勿转发。`,
    );
    return { subject: heading, heading, blocks: [], short: [words], dueAt: askedAt };
  },
  sample: { askedAt: SAMPLE_START },
});
