/** A typhoon closes a school of 300 learners, while WhatsApp misbehaves and a worker is killed. */
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addDays } from '../../backend/src/contract/dates.ts';
import { DAYS } from '../../backend/src/contract/week.ts';
import { ok } from '../support/client.ts';
import { HoibanProcess } from '../support/hoiban-process.ts';
import { whatsAppSchool } from '../support/reaching.ts';
import { upload } from '../support/spreadsheets.ts';

const NAME = 'Typhoon {{1}} & <b>#10</b>';

/** What WhatsApp does with each family's message, in turn. */
const FATES = [
  'fine',
  'fine',
  'fine',
  'passing',
  'fine',
  'undeliverable',
  'fine',
  'fails later',
  'fine',
  'cut',
  'fine',
  'cut, with receipt',
  'fine',
];

/** Fifty of the 250 families have two children. Four in ten have only a phone, and most of those agree to WhatsApp. */
const FAMILIES = Array.from({ length: 250 }, (_, index) => ({
  name: `Sample Parent ${index} "&?=" 樣本`,
  phone: `+852${55_500_000 + index}`,
  email: index % 10 < 4 ? '' : `family${index}@example.com`,
  agrees: index % 10 < 3 || index % 10 === 9,
  fate: FATES[index % FATES.length],
  bounces: index % 7 === 0,
}));

const SHEET = [
  'Name,Age,Parent,Email,Phone,WhatsApp consent,Course,Day,Time',
  ...Array.from({ length: 300 }, (_, index) => {
    const { name, email, phone, agrees } = FAMILIES[index % 250];
    const weekly = ['Mandarin', DAYS[index % 6], `${1 + (Math.floor(index / 6) % 10)}:00 PM`];
    return [
      `Sample Learner ${index}`,
      8,
      `"${name.replaceAll('"', '""')}"`,
      email,
      phone,
      agrees ? 'Yes' : '',
      ...weekly,
    ].join();
  }),
].join('\n');

test('every family ends with exactly one notice, delivered or on the To tell list', { timeout: 240_000 }, async () => {
  const { school, admin, meta } = await whatsAppSchool({ workers: false, now: new Date() });
  const { mailbox, database } = school;
  await ok(upload(admin, SHEET));
  // Invitations and reminders would only be noise here.
  await database.run(sql`update users set is_invited = true, prefs = '{"reminders": false}'`);
  await database.run(sql`delete from outbox`);

  const byPhone = new Map(FAMILIES.map((family) => [family.phone, family]));
  mailbox.refuse = (address) => (FAMILIES.find(({ email }) => email === address)?.bounces ? 550 : undefined);
  const environment = {
    ...meta.env,
    DATABASE_URL: database.url,
    SMTP_URL: mailbox.url,
    PUBLIC_URL: school.url,
    LOG_LEVEL: 'error',
  };
  const start = () => {
    const worker = new HoibanProcess(['worker'], environment);
    onTestFinished(() => worker.stop());
    return worker;
  };
  const isTyphoon = ({ text }) => text.includes(NAME);

  const firstDate = addDays(new Date().toISOString().slice(0, 10), 3);
  const { effects } = await ok(
    admin.post('/admin/closures', { name: NAME, firstDate, lastDate: addDays(firstDate, 6) }),
  );
  expect(effects.audience).toMatchObject({ learners: 300, families: 225 });

  const first = start();
  let [killedAt, hungAt] = ['', ''];
  meta.behave = (phone) => {
    const { fate } = byPhone.get(phone);
    if (fate === 'fine' && !killedAt && meta.all.length >= 30)
      return ((killedAt = phone), void first.stop('SIGKILL'), 'hang');
    if (fate === 'fine' && !hungAt && meta.all.length >= 50) return ((hungAt = phone), 'hang');
    if (fate === 'passing' && !meta.requests.includes(phone)) return { code: 131_056 };
    if (fate === 'undeliverable') return { code: 131_026 };
    return fate.startsWith('cut') ? 'cut' : undefined;
  };
  expect(await first.exited).toBe('SIGKILL');
  start();

  const receipted = new Set();
  await vi.waitUntil(
    async () => {
      for (const message of meta.all.filter((each) => !receipted.has(each))) {
        receipted.add(message);
        const { fate } = byPhone.get(message.to);
        if (fate === 'cut' || [killedAt, hungAt].includes(message.to)) continue;
        const last = fate === 'fails later' ? 'failed' : 'delivered';
        for (const status of [last, 'sent', last])
          await meta.receipt(message, status, status === 'failed' ? 131_026 : undefined);
      }
      return meta.all.every((each) => receipted.has(each)) && !(await database.row(sql`select from outbox limit 1`));
    },
    { timeout: 180_000, interval: 200 },
  );

  const listed = (await ok(admin.get('/admin/to-tell?limit=1000'))).items;
  const notices = (await ok(admin.get('/admin/notices?limit=1000'))).items;
  expect(notices.map(({ name }) => name).toSorted()).toEqual(FAMILIES.map(({ name }) => name).toSorted());
  for (const { name, phone, email, agrees, fate } of FAMILIES) {
    const isLost = ['cut', 'fails later'].includes(fate) || [killedAt, hungAt].includes(phone);
    const ways = [
      ...(isLost ? [] : meta.to(phone).filter(isTyphoon)),
      // A mail that the killed worker had handed over goes again, under the same Message-ID.
      ...new Set(
        mailbox
          .to(email)
          .filter(isTyphoon)
          .map(({ messageId }) => messageId),
      ),
      ...listed.filter((item) => item.phone === phone && isTyphoon(item)),
    ];
    expect(ways, name).toHaveLength(1);
    expect(meta.to(phone).length, name).toBeLessThanOrEqual(agrees ? 1 : 0);
  }
  for (const { name, link, text } of listed)
    expect([text.includes(name), ...new URL(link).searchParams]).toEqual([true, ['text', text]]);
  expect(new Set(listed.map(({ reason }) => reason))).toEqual(new Set(['no_channel', 'failed', 'unconfirmed']));
  expect([meta.faults, Boolean(hungAt)]).toEqual([[], true]);
});
