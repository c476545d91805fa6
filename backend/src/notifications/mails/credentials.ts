/** An account's password or address changes. */
import { LINKS } from '../../auth/logins/account-links.ts';
import { MINUTE } from '../../platform/clock.ts';
import { aside, button, text, type Block } from '../letters/letter.ts';
import type { Voice } from '../letters/voice.ts';
import { db } from '../tables.ts';
import { confirmButton, linkLifetime, readAccount, toAccount } from './accounts.ts';
import { defineMail } from './mail.ts';
import { SAMPLE_LINK, SAMPLE_START } from './samples.ts';

function resetButton(v: Voice, url = v.link('/forgot-password')): Block {
  return button(v.say('Reset my password', '重設密碼', '重置密码'), url);
}

export const passwordReset = defineMail<{ url: string }, { eventId: number }>({
  kind: 'password_reset',
  audience: 'account',
  on: { 'account.reset_requested': (event) => ({ ...toAccount(event), facts: { eventId: event.id } }) },
  async load({ userId, address: email, facts }, { database, links }) {
    const changes = db.selectFrom('events').select('id').where('name', '=', 'account.password_changed');
    const hasChangedSince = await database.row(changes.where('userId', '=', userId).where('id', '>', facts.eventId));
    return !hasChangedSince && { url: await links.issue('reset', { userId, email }) };
  },
  write({ url }, v) {
    const heading = v.say('Reset your password', '重設密碼', '重置密码');
    const minutes = LINKS.reset.lifetime / MINUTE;
    return {
      subject: heading,
      heading,
      blocks: [
        text(
          v.say(
            'Someone asked to reset the password of your account.',
            '我們收到重設你帳戶密碼的要求。',
            '我们收到了重置你账户密码的请求。',
          ),
        ),
        resetButton(v, url),
        aside(
          v.say(
            `The link works once, for ${minutes} minutes. If it was not you who asked, ignore this mail: your password stays as it is.`,
            `連結只可使用一次，${minutes} 分鐘內有效。如非你本人提出，可以不必理會，密碼不會改變。`,
            `链接只能使用一次，${minutes} 分钟内有效。如非你本人操作，可以忽略，密码不会改变。`,
          ),
        ),
      ],
    };
  },
  sample: { url: SAMPLE_LINK },
});

export const passwordChanged = defineMail<{ at: Date }>({
  kind: 'password_changed',
  audience: 'account',
  keepsAddress: true,
  goesAlone: true,
  on: { 'account.password_changed': (event) => !event.payload.isFirst && toAccount(event) },
  load: async ({ createdAt }) => ({ at: createdAt }),
  write({ at }, v) {
    const [heading, when] = [v.say('Your password was changed', '你的密碼已更改', '你的密码已更改'), v.whenInline(at)];
    return {
      subject: heading,
      heading,
      blocks: [
        text(
          v.say(
            `Your password was changed on ${when}, and your other devices were logged out.`,
            `你的密碼已於${when}更改，其他裝置亦已登出。`,
            `你的密码已于${when}更改，其他设备也已退出登录。`,
          ),
        ),
        text(
          v.say(
            'If this was not you, reset it now and let us know.',
            '如非你本人更改，請立即重設密碼並通知我們。',
            '如非你本人更改，请立即重置密码并通知我们。',
          ),
        ),
        resetButton(v),
      ],
    };
  },
  sample: { at: SAMPLE_START },
});

export const emailConfirmation = defineMail<{ email: string; url: string }>({
  kind: 'email_confirmation',
  audience: 'account',
  goesToNewAddress: true,
  goesAlone: true,
  on: { 'account.confirmation_requested': toAccount, 'account.email_change_requested': toAccount },
  async load({ userId, address }, tools) {
    const { pendingEmail, emailConfirmedAt } = await readAccount(userId, tools);
    const email = pendingEmail ?? (!emailConfirmedAt && address);
    return email && { email, url: await tools.links.issue('confirm_email', { userId, email }) };
  },
  write({ email, url }, v) {
    const heading = v.say('Confirm your email', '確認電郵地址', '确认邮箱地址');
    return {
      to: email,
      subject: heading,
      heading,
      blocks: [
        text(
          v.say(
            `Please confirm that ${email} is the address for your account.`,
            `請確認以 ${email} 作為你帳戶的電郵地址。`,
            `请确认以 ${email} 作为你账户的邮箱地址。`,
          ),
        ),
        confirmButton(v, url),
        linkLifetime(v, 'confirm_email'),
      ],
    };
  },
  sample: { email: 'sample@example.com', url: SAMPLE_LINK },
});

export const emailChangeNotice = defineMail<{ newEmail: string }>({
  kind: 'email_change_notice',
  audience: 'account',
  keepsAddress: true,
  goesAlone: true,
  on: { 'account.email_change_requested': toAccount },
  async load({ userId, address }, tools) {
    // By now the change may be waiting, done or called off.
    const { email, pendingEmail } = await readAccount(userId, tools);
    const newEmail = pendingEmail ?? email;
    return newEmail !== address && { newEmail };
  },
  write({ newEmail }, v) {
    const heading = v.say('Your email address is being changed', '你的電郵地址即將更改', '你的邮箱地址即将更改');
    return {
      subject: heading,
      heading,
      blocks: [
        text(
          v.say(
            `Someone who knows your password asked to move your account to ${newEmail}. Once that address is confirmed, our mail goes there.`,
            `有人以你的密碼要求把帳戶電郵改為 ${newEmail}。新地址確認後，我們的電郵便會寄到該處。`,
            `有人用你的密码请求把账户邮箱改为 ${newEmail}。新地址确认后，我们的邮件就会发到那里。`,
          ),
        ),
        text(
          v.say(
            'If this was not you, reset your password now, which stops a change that is not yet confirmed, and let us know.',
            '如非你本人提出，請立即重設密碼（未確認的更改會隨之取消），並通知我們。',
            '如非你本人操作，请立即重置密码（未确认的更改会随之取消），并通知我们。',
          ),
        ),
        resetButton(v),
      ],
    };
  },
  sample: { newEmail: 'sample@example.com' },
});
