import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { startSchool, type School } from '../support/school.ts';
import { upload, workbook } from '../support/spreadsheets.ts';

const HEADER = 'Name,Email,Phone,Course,Level,Day,Time,Tutor,Free times';
const file = (...rows: string[]) => [HEADER, ...rows].join('\n');

let school: School;
beforeAll(async () => {
  school = await startSchool({ workers: false });
});
afterAll(() => school.stop());

const preview = (content: string | Uint8Array, query = '') => ok(upload(school.admin, content, `dryRun=true${query}`));
const store = (content: string) => ok(upload(school.admin, content));
const errorsOf = async (content: string) => (await preview(content)).rows.map(({ error }) => error);
const classesOn = async (day: string) => (await ok(school.admin.get(`/admin/classes?day=${day}`))).items;

/** Every change records an event, so this number stands still only if nothing changed. */
const countEvents = async () => (await school.database.one<{ count: number }>(sql`select count(*) from events`)).count;

describe('a first import', () => {
  const list = file(
    'Sample Ada, ADA@Example.com ,9123 0001,普通話,hsk2,Mon,6:30pm,Sample Tutor A,',
    '',
    '示例乙,bea@example.com,+44 7911 123456,Mandarin,HSK 2,星期一,18:30,,',
    '示例丙,bea@example.com,,Mandarin,IB SL Year 2,,,,Tue 5-6pm; Sat 10:00 AM',
  );

  test('a dry run gives the values normalised, and stores nothing', async () => {
    const before = await countEvents();
    const { rows, summary, isStored } = await preview(list);
    expect(rows[0]).toEqual({
      line: 2,
      name: 'Sample Ada',
      email: 'ada@example.com',
      phone: '+85291230001',
      course: 'Mandarin',
      level: 'HSK 2',
      day: 'Monday',
      time: '6:30 PM',
      meetings: [{ day: 'Monday', time: '6:30 PM' }],
      tutor: 'Sample Tutor A',
      room: null,
      availabilities: [],
      ifNeeded: [],
      outcome: 'added',
      changes: ['family_added', 'learner_added', 'tutor_added', 'class_added', 'seat_added'],
      notes: [],
    });
    expect(rows[1]).toMatchObject({ line: 4, phone: '+447911123456', tutor: 'Sample Tutor A' });
    expect(rows[2]).toMatchObject({
      line: 5,
      phone: null,
      level: 'IB SL Year 2',
      day: null,
      time: null,
      availabilities: ['Tuesday-5:00 PM', 'Tuesday-5:30 PM', 'Saturday-10:00 AM'],
    });
    expect(summary).toMatchObject({
      rows: 3,
      errors: 0,
      changes: { family_added: 2, learner_added: 3, class_added: 1 },
    });
    expect([isStored, await countEvents()]).toEqual([false, before]);
  });

  test('two runs at once store it once, and a third changes nothing', async () => {
    const both = await Promise.all([store(list), store(list)]);
    expect(both.map(({ summary }) => summary.unchanged).sort()).toEqual([0, 3]);
    const [added, ...others] = await classesOn('Monday');
    expect(others).toEqual([]);
    expect(added).toMatchObject({
      track: 'hsk:2:adult',
      tutorName: 'Sample Tutor A',
      totalSpots: 5,
      currentEnrollment: 2,
    });
    expect(await school.database.row(sql`select from lessons where class_id = ${added.id}`)).toBeDefined();
    expect((await ok(school.admin.get(`/class-types/${school.mandarin}/heatmap`))).heatmap['Tuesday-5:30 PM']).toBe(1);

    const before = await countEvents();
    expect(await store(list)).toMatchObject({ isStored: true, summary: { unchanged: 3 } });
    expect(await countEvents()).toBe(before);
  });

  test('other free times edit the request, and other details are kept and noted', async () => {
    const { rows } = await store(file('示例丙,bea@example.com,91239999,Mandarin,IB SL Year 2,,,,Wed 4pm'));
    expect(rows[0]).toMatchObject({
      outcome: 'changed',
      changes: ['request_changed'],
      notes: [expect.stringContaining('Phone')],
    });
    expect((await ok(school.admin.get(`/class-types/${school.mandarin}/heatmap`))).heatmap).toEqual({
      'Wednesday-4:00 PM': 1,
    });
  });
});

test('one bad row stores nothing, and the refusal carries the rows of the dry run', async () => {
  const list = file(
    'Sample Cal,cal@example.com,,Mandarin,,Tue,9am,,',
    'Sample Dee,dee@example.com,8.52912E+10,Mandarin,,Tue,9am,,',
  );
  const before = await countEvents();
  const { status, headers, body } = await upload(school.admin, list);
  expect([status, body.code]).toEqual([400, 'rows_invalid']);
  expect(headers.get('content-type')).toContain('application/problem+json');
  expect(body.detail).toMatch(/Row 3: Phone: "8.52912E\+10" is a number that Excel shortened/);
  expect(body.rows).toEqual((await preview(list)).rows);
  expect(await countEvents()).toBe(before);
});

test('a dry run foresees full classes, waitlists, clashes and unknown courses', async () => {
  const tutor = await school.addTutor({ name: 'Sample Tutor B', languages: ['mandarin'] });
  const full = await school.addClass({ day: 'Wednesday', totalSpots: 1, tutorId: tutor.id });
  const [member, waiting] = await school.students(2);
  await member.join(full.id);
  await waiting.join(full.id, { waitlist: true });
  expect(
    await errorsOf(
      file(
        'Sample Eve,eve@example.com,,Mandarin,,Wed,7pm,,',
        `${waiting.name},${waiting.email},,Mandarin,,Wed,7pm,,`,
        `${member.name},${member.email},,Cantonese,,Wed,7:30pm,,`,
        'Sample Eve,eve@example.com,,Mandarin,HSK 1,Wed,6:30pm,sample tutor b,',
        'Sample Eve,eve@example.com,,Cantonese,,Wed,9am,Sample Tutor B,',
        'Sample Eve,eve@example.com,,French,,Wed,9am,,',
        'Sample Eve,eve@example.com,,Cantonese,HSK 1,Wed,9am,,',
        'Sample Eve,eve@example.com,,Mandarin,,Wed,11am,,',
        'Sample Eve,eve@example.com,,Cantonese,,Wed,11:30am,,',
      ),
    ),
  ).toEqual([
    expect.stringContaining('Row 2: Mandarin on Wednesday at 7:00 PM is full'),
    expect.stringContaining('is on the waitlist of Mandarin on Wednesday at 7:00 PM'),
    expect.stringContaining('is already in Mandarin on Wednesday at 7:00 PM'),
    expect.stringContaining('Sample Tutor B already teaches Mandarin on Wednesday at 7:00 PM'),
    expect.stringContaining('does not teach Cantonese'),
    expect.stringContaining('"French" is not a class type'),
    expect.stringContaining('HSK 1 is not a Cantonese level'),
    undefined,
    expect.stringContaining('is already in Mandarin on Wednesday at 11:00 AM (row 9)'),
  ]);
});

test("a tutor's lesson as a substitute stands in the way of a new class", async () => {
  const [substitute, covered] = [
    await school.addTutor({ name: 'Sample Tutor C' }),
    await school.addClass({ day: 'Sunday' }),
  ];
  await school.database.run(sql`
    update lessons set tutor_id = ${substitute.id}, has_substitute = true
    where id = (select id from lessons where class_id = ${covered.id} order by starts_at desc limit 1)`);
  expect(await errorsOf('Course,Day,Time,Tutor\nCantonese,Sun,7:30pm,Sample Tutor C')).toEqual([
    expect.stringMatching(/already teaches Mandarin on Sunday \d{4}-\d\d-\d\d at 7:00 PM/),
  ]);
});

test('a new class has as many seats as its rows, up to the largest size', async () => {
  const rows = (count: number) =>
    Array.from({ length: count }, (_, n) => `Sample ${n},many${n}@example.com,,Mandarin,,Thu,9am,,`);
  expect((await errorsOf(file(...rows(21)))).filter(Boolean)).toEqual([expect.stringMatching(/^Row 22: .* is full/)]);
  await store(file(...rows(7)));
  expect(await classesOn('Thursday')).toMatchObject([{ totalSpots: 7, status: 'full' }]);
});

test('an import and a student never both get the last seat', async () => {
  const { id } = await school.addClass({ day: 'Friday', totalSpots: 1 });
  const student = await school.student();
  const answers = await Promise.all([
    upload(school.admin, file('Sample Fay,fay@example.com,,Mandarin,,Fri,7pm,,')),
    student.post(`/classes/${id}/enrollments`),
  ]);
  expect([
    [200, 409],
    [400, 201],
  ]).toContainEqual(answers.map(({ status }) => status));
  expect(await classesOn('Friday')).toMatchObject([{ currentEnrollment: 1 }]);
});

describe('an account that already has the address', () => {
  const seatFor = ({ name, email }) => file(`${name},${email},,Cantonese,,Sat,2pm,,`);

  test('is voided if it is unconfirmed and gains something, as the preview warns', async () => {
    const student = await school.student();
    expect((await store(file(`${student.name},${student.email},,,,,,,`))).rows[0].outcome).toBe('unchanged');
    const [row] = (await preview(seatFor(student))).rows;
    expect(row.changes).toContain('login_voided');
    expect(row.notes).toEqual([expect.stringContaining('never confirmed')]);
    expect((await student.get('/me')).status).toBe(200);

    const { uninvitedFamilies } = await ok(school.admin.get('/admin/imports/overview'));
    await store(seatFor(student));
    expect((await student.get('/me')).status).toBe(401);
    await expect(student.logIn()).rejects.toThrow('401');
    expect(await ok(school.admin.get('/admin/imports/overview'))).toEqual({ uninvitedFamilies: uninvitedFamilies + 1 });
  });

  test('keeps its login if it is confirmed, and its request is settled by the seat', async () => {
    const student = await school.student();
    await school.database.run(sql`update users set email_confirmed_at = created_at where id = ${student.id}`);
    await ok(
      student.post('/availability', {
        classTypeId: school.cantonese,
        availabilities: ['Monday-9:00 AM'],
        cantoneseLevel: 'beginner',
      }),
    );
    await store(seatFor(student));
    expect(await student.enrollments()).toMatchObject([{ status: 'enrolled', source: 'import' }]);
    expect((await ok(student.get(`/class-types/${school.cantonese}/heatmap`))).heatmap).toEqual({});
  });
});

test('an uncertain encoding or sheet is refused with the candidates, and an option chooses', async () => {
  const legacy = Buffer.concat([
    Buffer.from('Name,Email\n'),
    Buffer.from('b3afb1be', 'hex'),
    Buffer.from(',gil@example.com'),
  ]);
  const { status, body } = await upload(school.admin, legacy, 'dryRun=true');
  expect([status, body.code]).toEqual([400, 'encoding_uncertain']);
  expect(body.candidates.slice(0, 2)).toMatchObject([
    { value: 'big5', sample: ['陳掛'] },
    { value: 'gbk', sample: ['朝本'] },
  ]);
  expect(await preview(legacy, '&encoding=GBK')).toMatchObject({ encoding: 'gbk', rows: [{ name: '朝本' }] });

  const terms = workbook(
    ...['Spring', 'Summer'].map((name) => ({
      name,
      rows: [
        ['Name', 'Email'],
        [`Sample ${name}`, 'hal@example.com'],
      ],
    })),
  );
  expect((await upload(school.admin, terms)).body).toMatchObject({
    code: 'sheet_uncertain',
    candidates: [{ value: 'Spring' }, { value: 'Summer' }],
  });
  expect((await preview(terms, '&sheet=Summer')).rows).toMatchObject([{ name: 'Sample Summer' }]);
});

test('a file that is too large, a missing one and a misspelt option are refused', async () => {
  const list = file('Sample Ivy,ivy@example.com,,,,,,,');
  const answers = [
    await upload(school.admin, list.padEnd(10 * 1024 * 1024 + 1, '\n')),
    await school.admin.post('/admin/imports', new FormData()),
    await upload(school.admin, list, 'dryrun=true'),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.detail}`)).toEqual([
    expect.stringContaining('400 The file is over 10 MB'),
    expect.stringMatching(/^400 /),
    expect.stringContaining('400 The options are dryRun'),
  ]);
});

test('progress can be read while an import is held up, and is gone afterwards', async () => {
  const progressId = crypto.randomUUID();
  const progress = () => ok(school.admin.get(`/admin/imports/progress/${progressId}`));
  const blocker = await school.database.pool.connect();
  await blocker.query('begin; lock table enrollments in share mode');
  const running = upload(
    school.admin,
    file('Sample Joy,joy@example.com,,Mandarin,,Sat,9am,,'),
    `progressId=${progressId}`,
  );
  try {
    await expect.poll(progress).toEqual({ stage: 'storing', done: 3, total: 4 });
  } finally {
    await blocker.query('rollback');
    blocker.release();
  }
  expect((await running).status).toBe(200);
  expect((await progress()).stage).toBe('waiting');
});
