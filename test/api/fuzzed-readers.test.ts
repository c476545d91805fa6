/** The readers that are our own, fed with good files that are cut, spliced and stuffed at random. */
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { problemOf, ProblemFileError, readProblemFile } from '../../backend/src/availability/matching/problem-file.ts';
import { seededRandom, type Random } from '../faults/random.ts';
import { formWith } from '../support/fees.ts';
import { addFamily, whatsAppSchool } from '../support/reaching.ts';
import { schoolForFile } from '../support/school.ts';
import { replyFrom, signed, webhookOf } from '../support/whatsapp-server.ts';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 100);
const PIECES = [
  ...'0 1 9 12 13 24 31 60 -1 1e9 99999999999999999999 0.001 : - – ~ / . , ; ( ) $ = + @ % \\ " \' am PM to DR cr'.split(
    ' ',
  ),
  ...'Mon Sunday Feb 2027 0000 星期 八 下午 點半 至 年 月 日 每堂 ９ ２：３０ 𨋢 İ ß __proto__ constructor NaN'.split(
    ' ',
  ),
  ...' |\t|\n|\0|\u202E|\uFEFF|\u0301|\uD800'.split('|'),
];
const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  1.5,
  1e308,
  2 ** 53,
  '',
  '\0',
  '\uD800',
  'x'.repeat(5000),
  [],
  [[]],
  [null],
  {},
  { length: 1e9 },
];

function garbled(text: string, { pick, chance }: Random) {
  const [from, to] = [pick(range(text.length + 1)), pick(range(text.length + 1))].toSorted((a, b) => a - b);
  const piece = range(pick([1, 1, 2, 3]))
    .map(() => pick(PIECES))
    .join('');
  // A long run of one thing is what makes a careless pattern hang.
  const stuffing = chance(0.15) ? (chance(0.5) ? piece : text).repeat(pick([30, 300, 3000])) : piece;
  return text.slice(0, from) + stuffing + text.slice(chance(0.5) ? from : to);
}

function garbledJson(value: unknown, random: Random): unknown {
  if (random.chance(0.04)) return random.pick(ODD_VALUES);
  if (Array.isArray(value)) return value.map((item) => garbledJson(item, random));
  if (typeof value === 'string') return random.chance(0.08) ? garbled(value, random) : value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, item]) => (random.chance(0.02) ? [] : [[name, garbledJson(item, random)]])),
  );
}

/** A hang fails by the test's own time limit. */
async function fuzz(name: string, rounds: number, attempt: (random: Random) => Promise<string>) {
  const [random, before] = [seededRandom(Number(process.env.FUZZ_SEED ?? 1), name), process.memoryUsage.rss()];
  const outcomes = new Set<string>();
  for (let round = 0; round < rounds; round++) outcomes.add(await attempt(random));
  expect(outcomes).toEqual(new Set(['read', 'refused']));
  expect(process.memoryUsage.rss() - before).toBeLessThan(600 * 2 ** 20);
}

const school = schoolForFile({ workers: false });

const SHEETS = {
  imports: {
    Name: 'Sample 陳小明',
    Email: 'family@example.com',
    Phone: '+852 9123 4567',
    Age: '9',
    Course: 'Mandarin',
    Level: 'IB HL Year 1',
    Day: 'Mon/Thu',
    Time: '下午4:30-6pm',
    Seats: '8',
    Length: '90',
    'First date': '1 Mar 2027',
    'Seat ends': '2027-04-30',
    Price: '$1,200 a month',
  },
  'imports?free-times': {
    Name: 'Sample',
    Phone: '91234567',
    Course: '廣東話',
    Level: 'Beginner',
    'Free times': 'Mon, Wed 4-6pm; 星期六 上午10:00',
    'If needed': 'Fri 7:00 PM',
  },
  'bank-statements': {
    Date: '26/02/2027',
    Details: 'FPS 陳大文 AC3DE4',
    Amount: '1,280.50',
    'Cr/Dr': 'CR',
    Balance: '(9,000.00)',
  },
  'opening-balances': { Email: 'admin@example.com', Phone: '9123 4567', Balance: '200.00 DR' },
};

test.each(Object.entries(SHEETS))('a garbled file for %s is read, or refused with a reason', (route, row) =>
  fuzz(route, ROUNDS, async (random) => {
    const lines = range(random.pick([1, 1, 12])).map(() => {
      const target = random.pick(Object.keys(row));
      return Object.entries(row)
        .map(([heading, cell]) => `"${(heading === target ? garbled(cell, random) : cell).replaceAll('"', '""')}"`)
        .join();
    });
    const file = [Object.keys(row).join(), ...lines].join('\n');
    const content = random.chance(0.1) ? garbled(file.slice(0, 500), random) : file;
    const { status, body } = await school.admin.post(
      `/admin/${route.split('?')[0]}?dryRun=true`,
      formWith('file', content),
    );
    expect(status, JSON.stringify(content).slice(0, 2000)).toBeLessThan(500);
    return status >= 400 || body.problem || body.errors?.length || body.rows?.some(({ error }) => error)
      ? 'refused'
      : 'read';
  }),
);

test('a garbled webhook that is properly signed is read, or passed over', async () => {
  const { school: own } = await whatsAppSchool({ workers: false });
  const { phone } = await addFamily(own, { whatsappConsent: true });
  const status = {
    id: 'wamid.1',
    status: 'failed',
    biz_opaque_callback_data: crypto.randomUUID(),
    errors: [{ code: 131_026, title: 'Failed' }],
  };
  await fuzz('webhooks', 2 * ROUNDS, async (random) => {
    const body = garbledJson(
      random.pick([
        replyFrom(phone, random.pick(['STOP', 'Made up']), `wamid.${random.pick(range(50))}`),
        webhookOf({ statuses: [status] }),
      ]),
      random,
    );
    const replies = async () => (await own.admin.get('/admin/replies')).body.total;
    const before = await replies();
    const answer = await own.visitor().send('POST', '/webhooks/whatsapp', body, signed(body));
    expect(answer.status, JSON.stringify(body).slice(0, 2000)).toBeLessThan(500);
    return (await replies()) > before ? 'read' : 'refused';
  });
});

test('a garbled problem file is read, or refused with a reason', () => {
  const marks = ['Monday-4:00 PM', 'Monday-4:30 PM'];
  const problem = {
    lessonMinutes: 60,
    minSize: 3,
    maxSize: 5,
    requests: ['r1', 'r2'].map((id) => ({ id, student: id, course: 'Mandarin', track: 'HSK 3', marks, waitedDays: 3 })),
    tutors: [{ id: 't1', courses: ['Mandarin'], marks, maxClasses: 2 }],
  };
  return fuzz('problems', 10 * ROUNDS, async (random) => {
    const text = JSON.stringify(garbledJson(problem, random));
    try {
      problemOf(readProblemFile(Buffer.from(random.chance(0.2) ? garbled(text.slice(0, 500), random) : text)));
      return 'read';
    } catch (error) {
      expect(error, text.slice(0, 2000)).toBeInstanceOf(ProblemFileError);
      return 'refused';
    }
  });
});
