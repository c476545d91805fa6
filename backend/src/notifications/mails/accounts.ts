/** An account begins. Links are made at each attempt, because only their hashes are stored. */
import { LINKS } from '../../auth/logins/account-links.ts';
import type { Role, StaffRole } from '../../contract/choices.ts';
import type { Slot } from '../../contract/week.ts';
import { DAY } from '../../platform/clock.ts';
import type { MailTools } from './mail-tools.ts';
import { aside, button, list, text, type Block } from '../letters/letter.ts';
import { course, label } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import { db } from '../tables.ts';
import { defineMail, type Owed } from './mail.ts';
import { PLACES } from './places.ts';
import { SAMPLE_LINK, SAMPLE_PLACE } from './samples.ts';

interface AccountState {
  email: string;
  role: Role;
  isTutor: boolean;
  hasPassword: boolean;
  emailConfirmedAt: Date | null;
  pendingEmail: string | null;
}

export function readAccount(userId: string, { database }: MailTools): Promise<AccountState> {
  const accounts = db
    .selectFrom('users')
    .select(['email', 'role', 'isTutor', 'hasPassword', 'emailConfirmedAt', 'pendingEmail']);
  return database.one(accounts.where('id', '=', userId));
}

export function toAccount({ payload }: { payload: { userId: string } }): Omit<Owed, 'facts'> {
  return { userId: payload.userId };
}

export function linkLifetime(v: Voice, purpose: 'claim' | 'confirm_email'): Block {
  const days = LINKS[purpose].lifetime / DAY;
  return aside(
    v.say(
      `The link works once, for ${days} days. If you did not expect this mail, you can ignore it.`,
      `連結只可使用一次，${days} 日內有效。如你沒有預期收到此電郵，可以不必理會。`,
      `链接只能使用一次，${days} 天内有效。如果这封邮件与你无关，可以忽略。`,
    ),
  );
}

export function confirmButton(v: Voice, url: string): Block {
  return button(v.say('Confirm my email', '確認電郵地址', '确认邮箱地址'), url);
}

export const welcome = defineMail<{ confirmUrl: string | null }>({
  kind: 'welcome',
  audience: 'account',
  on: { 'account.registered': toAccount },
  async load({ userId, address: email }, tools) {
    const { emailConfirmedAt } = await readAccount(userId, tools);
    return { confirmUrl: emailConfirmedAt ? null : await tools.links.issue('confirm_email', { userId, email }) };
  },
  write({ confirmUrl }, v) {
    const { brandName } = v.school;
    const heading = v.say(`Welcome to ${brandName}`, `歡迎加入 ${brandName}`, `欢迎加入 ${brandName}`);
    const confirmation = confirmUrl && [
      text(
        v.say(
          'Please confirm that this address is yours, since it is where we will send offers and reminders.',
          '入班邀請和上課提醒都會寄到這個地址，請確認它屬於你。',
          '入班邀请和上课提醒都会发到这个邮箱，请确认它属于你。',
        ),
      ),
      confirmButton(v, confirmUrl),
      linkLifetime(v, 'confirm_email'),
    ];
    const links = [
      { label: label(v, 'browse'), url: v.link('/classes') },
      {
        label: v.say('Tell us your free times', '告訴我們你的空閒時間', '告诉我们你的空闲时间'),
        url: v.link('/start'),
      },
    ];
    return {
      subject: heading,
      heading,
      blocks: [
        text(
          v.say(
            'Your account is ready. Join a class that is already running, or tell us when you are free and we will form one.',
            '你的帳戶已經建立。你可以報讀現有的小組班，或告訴我們你的空閒時間，讓我們為你開班。',
            '你的账户已经创建。你可以报名现有的小组班，或告诉我们你的空闲时间，让我们为你开班。',
          ),
        ),
        ...(confirmation || []),
        { type: 'links', title: v.say('Find a class', '尋找課程', '寻找课程'), links },
      ],
    };
  },
  sample: { confirmUrl: SAMPLE_LINK },
});

type HeldSeat = Slot & { learnerName: string; className: string };

/** A null `claimUrl` is for an account that has a password already. */
export function entryButton(v: Voice, claimUrl: string | null, path: string): Block[] {
  return claimUrl
    ? [button(v.say('Choose a password', '設定密碼', '设置密码'), claimUrl), linkLifetime(v, 'claim')]
    : [button(v.say('Log in', '登入', '登录'), v.link(path))];
}

export const invitation = defineMail<{ claimUrl: string | null; seats: HeldSeat[] }>({
  kind: 'invitation',
  audience: 'account',
  on: { 'account.invited': toAccount },
  async load({ userId, address: email }, tools) {
    const { hasPassword } = await readAccount(userId, tools);
    const seats = await tools.database.rows(
      PLACES.where('l.userId', '=', userId)
        .where('e.status', '=', 'enrolled')
        .where('c.endedAt', 'is', null)
        .orderBy('c.weekday')
        .orderBy('c.startMinute')
        .orderBy('l.name'),
    );
    return { seats, claimUrl: hasPassword ? null : await tools.links.issue('claim', { userId, email }) };
  },
  write({ claimUrl, seats }, v) {
    const { brandName } = v.school;
    return {
      subject: v.say(
        `Your account at ${brandName} is ready`,
        `你的 ${brandName} 帳戶已準備好`,
        `你的 ${brandName} 账户已准备好`,
      ),
      heading: v.say('Your account is ready', '你的帳戶已準備好', '你的账户已准备好'),
      blocks: [
        text(
          v.say(
            `${brandName} has set up an account for you. In it you can see your lessons, add them to your calendar and book classes.`,
            `${brandName} 已為你開設帳戶。你可以在帳戶查看課堂、把課堂加入日曆，以及報讀課程。`,
            `${brandName} 已为你开设账户。你可以在账户中查看课表、把课程添加到日历，以及报名课程。`,
          ),
        ),
        list(
          v.say('Your classes', '你的課程', '你的课程'),
          seats.map((seat) => {
            const [slot, zone, ...own] = v.weekly(seat);
            return [`${course(v, seat.className)} · ${seat.learnerName}`, `${slot} · ${zone}`, ...own];
          }),
        ),
        ...entryButton(v, claimUrl, '/my-classes'),
      ],
    };
  },
  sample: { claimUrl: SAMPLE_LINK, seats: [SAMPLE_PLACE, { ...SAMPLE_PLACE, className: 'Cantonese', weekday: 6 }] },
});

export const staffInvitation = defineMail<{ claimUrl: string | null; role: StaffRole }>({
  kind: 'staff_invitation',
  audience: 'account',
  on: { 'staff.invited': toAccount },
  async load({ userId, address: email }, tools) {
    const { role, hasPassword } = await readAccount(userId, tools);
    if (role === 'student') return undefined;
    return { role, claimUrl: hasPassword ? null : await tools.links.issue('claim', { userId, email }) };
  },
  write({ claimUrl, role }, v) {
    const { brandName } = v.school;
    return {
      subject: v.say(
        `You are invited to the staff of ${brandName}`,
        `邀請你加入 ${brandName} 職員團隊`,
        `邀请你加入 ${brandName} 工作团队`,
      ),
      heading: v.say('Welcome to the staff', '歡迎加入團隊', '欢迎加入团队'),
      blocks: [
        text(
          {
            admin: v.say(
              'You are now an admin, and can manage classes, students and settings.',
              '你現在是管理員，可以管理課程、學生和設定。',
              '你现在是管理员，可以管理课程、学生和设置。',
            ),
            desk: v.say(
              'You are now on the front desk, and can look after students, seats, lessons and registers.',
              '你現在是接待處職員，可以處理學生、名額、課堂和點名。',
              '你现在是前台员工，可以处理学生、名额、课次和点名。',
            ),
            ops: v.say('You can now see the queue dashboard.', '你現在可以查看工作佇列。', '你现在可以查看任务队列。'),
          }[role],
        ),
        ...entryButton(v, claimUrl, role === 'ops' ? '/admin/queues' : '/admin'),
      ],
    };
  },
  sample: { claimUrl: SAMPLE_LINK, role: 'admin' },
});
