import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CANCEL_REASONS } from '../../backend/src/contract/choices.ts';
import { ok } from '../support/client.ts';
import { startSchool, type School } from '../support/school.ts';
import { upload } from '../support/spreadsheets.ts';

let school: School;
beforeAll(async () => {
  school = await startSchool({ workers: false });
});
afterAll(() => school.stop());

const store = (...lines: string[]) => ok(upload(school.admin, lines.join('\n')));
const preview = (...lines: string[]) => ok(upload(school.admin, lines.join('\n'), 'dryRun=true'));
const exported = () => ok(school.admin.get('/admin/students.csv'));
const query = async (text: string, ...values: unknown[]) => (await school.database.pool.query(text, values)).rows;
const learnerNamed = async (name: string) => (await query('select * from learners where name = $1', name))[0];

/** Each learner of the family as `name, age`, the holder first. */
async function familyAt(contact: string) {
  const rows = parse<Record<string, string>>(await exported(), { bom: true, columns: true });
  return rows.filter((row) => (row.Email || row.Phone.trim()) === contact).map((row) => `${row.Name}, ${row.Age}`);
}

test('a double click is one import, and both answers say what it added', async () => {
  const click = () =>
    ok(
      upload(school.admin, 'Name,Email\nSample Twice,twice@example.com', '', { headers: { 'Idempotency-Key': 'one' } }),
    );
  const answers = await Promise.all([click(), click()]);
  expect(answers.map(({ summary }) => summary.changes.family_added)).toEqual([1, 1]);
  expect(await familyAt('twice@example.com')).toEqual(['Sample Twice, Adult']);
});

test('a child never becomes the holder', async () => {
  const list = [
    'Name,Email,Age,Parent',
    'Tom Lee,lee@example.com,,',
    'Tom Lee,lee@example.com,10,',
    'Kit Ho,ho@example.com,5,',
    'May Ho,ho@example.com,,',
    'Sam Ng,ng@example.com,9,Sam Ng',
  ];
  expect((await store(...list)).summary.changes).toMatchObject({ family_added: 3, learner_added: 4 });
  expect(await familyAt('lee@example.com')).toEqual(['Parent of Tom Lee, Adult', 'Tom Lee, Primary']);
  expect(await familyAt('ho@example.com')).toEqual(['May Ho, Adult', 'Kit Ho, Kindergarten']);
  expect(await familyAt('ng@example.com')).toEqual(['Sam Ng, Adult', 'Sam Ng, Primary']);
  expect((await store(...list)).summary.unchanged).toBe(5);
});

test('a learner or tutor is found however the name is written, and a sister is not', async () => {
  const header = 'Name,Email,Course,Day,Time,Tutor';
  await store(header, '葉子晴,ip@example.com,Mandarin,Mon,9am,Fong Hoi Yee', 'Zoë Ip,ip@example.com,,,,');
  const spellings = ['葉 子晴', '叶子晴', 'Ching Ip 葉子晴'].map(
    (name) => `${name},ip@example.com,Mandarin,Mon,9am,Hoi-yee FONG`,
  );
  const { rows } = await preview(header, ...spellings, '"IP, Zoe",ip@example.com,,,,', '葉晴子,ip@example.com,,,,');
  expect(rows.map(({ outcome }) => outcome)).toEqual([...Array(4).fill('unchanged'), 'added']);
  expect(rows[0].notes).toEqual(['Taken to be 葉子晴.']);
});

describe('an old sheet', () => {
  const header = 'Name,Email,Phone,Age,Course,Day,Time';
  const seatOf = async (name: string) =>
    (await query('select * from enrollments where learner_id = $1', (await learnerNamed(name)).id))[0];

  test('gives back no seat that staff removed', async () => {
    const list = [header, 'Sample Gone,gone@example.com,,,Mandarin,Tue,9am'];
    await store(...list);
    await ok(school.admin.delete(`/admin/enrollments/${(await seatOf('Sample Gone')).id}`));
    expect((await store(...list)).rows).toMatchObject([
      { outcome: 'unchanged', notes: [expect.stringContaining('not seated again')] },
    ]);
  });

  test.each([
    ['phone', '9123 0010,8,,,'],
    ['class', ',8,Mandarin,Wed,9am'],
  ])('finds a family whose address was corrected, by its %s', async (clue, rest) => {
    const list = [header, `Sample ${clue},${clue}@exmaple.com,${rest}`];
    await store(...list);
    const { user_id: userId } = await learnerNamed(`Sample ${clue}`);
    await ok(school.admin.patch(`/admin/accounts/${userId}`, { email: `${clue}@example.com` }));
    expect((await store(...list)).rows).toMatchObject([
      { outcome: 'unchanged', notes: [expect.stringContaining('Email differs')] },
    ]);
  });

  test('is only warned of a namesake who registered, whatever their phone', async () => {
    const { name, email } = await school.student({ name: 'Sample Namesake' });
    const [row] = (await preview(header, `${name},other@example.com,9123 4567,,,,`)).rows;
    expect(row).toMatchObject({ changes: ['family_added', 'learner_added'], notes: [expect.stringContaining(email)] });
  });

  test('is flagged where a name was corrected, or a class moved or cancelled', async () => {
    const list = [
      header,
      'Sample Tpyo,typo@example.com,,8,,,',
      'Sample Moved,moved@example.com,,,Mandarin,Thu,9am',
      ',,,,Mandarin,Sun,9am',
    ];
    await store(...list);
    await ok(school.admin.patch(`/admin/students/${(await learnerNamed('Sample Tpyo')).id}`, { name: 'Sample Typo' }));
    await ok(school.admin.patch(`/admin/classes/${(await seatOf('Sample Moved')).class_id}`, { day: 'Friday' }));
    const [sunday] = (await ok(school.admin.get('/admin/classes?day=Sunday'))).items;
    await ok(school.admin.post(`/admin/classes/${sunday.id}/cancel`, { reason: CANCEL_REASONS[0] }));
    expect((await preview(...list)).rows.map(({ notes }) => notes)).toEqual([
      [expect.stringContaining('already has Sample Typo')],
      [expect.stringContaining('already in Mandarin on Friday')],
      [expect.stringContaining('was cancelled')],
    ]);
  });

  test('is flagged where it replaces times that the family gave', async () => {
    const student = await school.student();
    const request = { classTypeId: school.cantonese, availabilities: ['Monday-9:00 AM'], cantoneseLevel: 'beginner' };
    await ok(student.post('/availability', request));
    const { rows } = await preview(
      'Name,Email,Course,Level,Free times',
      `${student.name},${student.email},Cantonese,Beginner,Tue 4pm`,
    );
    expect(rows[0].notes).toContainEqual(expect.stringContaining('may be newer: Beginner, Mon 9:00 AM'));
  });
});

test('rows that share a phone and have no address are one family, also once it has an address', async () => {
  const list = ['Name,Phone', 'Sample Wong A,9123 0020', 'Sample Wong B,+852 91230020', 'Sample Chan,9123 0021'];
  expect((await store(...list)).summary.changes).toMatchObject({ family_added: 2, learner_added: 3 });
  expect(await familyAt('+85291230020')).toEqual(['Sample Wong A, Adult', 'Sample Wong B, Adult']);
  expect((await store(...list)).summary.unchanged).toBe(3);

  const { user_id: userId } = await learnerNamed('Sample Wong A');
  await ok(school.admin.patch(`/admin/accounts/${userId}`, { email: 'wong@example.com' }));
  expect((await store(...list)).summary.unchanged).toBe(3);
});

test('remarks become notes, once, and those that cannot be kept stop nothing', async () => {
  const list = [
    'Name,Email,Remarks',
    ...['Nut allergy', 'nut  allergy', '#REF!'].map((text) => `Sample Noted,noted@example.com,${text}`),
  ];
  const { summary, rows } = await store(...list);
  expect([summary.changes.note_added, rows[2].notes]).toEqual([1, [expect.stringContaining('left out')]]);
  expect((await store(...list)).summary.unchanged).toBe(3);
  const { items } = await ok(school.admin.get(`/admin/students/${(await learnerNamed('Sample Noted')).id}/notes`));
  expect(items).toMatchObject([{ text: 'Nut allergy' }]);

  await ok(school.admin.delete(`/admin/notes/${items[0].id}`));
  expect((await preview(...list)).rows[0].notes).toEqual([expect.stringContaining('Staff removed a note')]);
});

test('the export of all these families imports again unchanged', async () => {
  const { rows } = await store(await exported());
  expect(rows.filter(({ outcome, notes }) => outcome !== 'unchanged' || notes.length > 0)).toEqual([]);
});
