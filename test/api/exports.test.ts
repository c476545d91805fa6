import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { schoolForTest, startSchool, type School } from '../support/school.ts';
import { upload } from '../support/spreadsheets.ts';

let school: School;
let detailed: { id: string };

const rowsOf = (text: string) => parse<Record<string, string>>(text, { bom: true, columns: true });
const download = (from: School, path: string) => ok(from.admin.get(`/admin/${path}.csv`));

beforeAll(async () => {
  school = await startSchool({ workers: false });
  const business = await ok(school.admin.post('/admin/class-types', { name: '商務 Business', language: 'cantonese' }));
  detailed = await school.addClass({
    classTypeId: business.id,
    track: 'cantonese:beginner:primary',
    tutorId: (await school.addTutor({ name: '@Sample Tutor' })).id,
    totalSpots: 8,
    lessonMinutes: 90,
    firstDate: '2030-03-05',
    lastDate: '2030-06-04',
    meetingLink: 'https://example.com/room?a=1,2',
    feeNote: '-10% for "siblings"; HK$2,400',
  });
  const twins = [await school.addClass({ day: 'Monday' }), await school.addClass({ day: 'Monday' })];
  await school.addClass({ day: 'Sunday', time: '8:00 AM', totalSpots: 2 });

  const [formula, chinese] = [await school.student({ name: '=1+1' }), await school.student({ name: '示例𨋢' })];
  await school.student({ name: 'Sample Bystander' });
  const child = await ok(chinese.post('/me/learners', { name: 'Sample, Child', ageBand: 'primary' }));
  await formula.join(detailed.id);
  await chinese.join(detailed.id, { learnerId: child.id });
  await formula.join(twins[0].id);
  await chinese.join(twins[1].id);
  const availabilities = ['Monday-8:00 AM', 'Friday-7:30 PM', 'Friday-8:00 PM'];
  await ok(
    chinese.post('/availability', { classTypeId: school.mandarin, availabilities, goal: 'hsk', goalLevel: '4' }),
  );
});
afterAll(() => school.stop());

test('a roster opens in Excel with every value as typed text', async () => {
  const { headers, body } = await school.admin.get(`/admin/classes/${detailed.id}/members.csv`);
  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(body).toMatch(/^\uFEFFName,Email,Phone,.*\r\n/);
  expect(rowsOf(body)).toMatchObject([
    { Name: '\t=1+1', Phone: '\t+85291234567', Parent: '', Course: '商務 Business', Day: 'Tuesday', Time: '7:00 PM' },
    { Name: 'Sample, Child', Parent: '示例𨋢', Age: 'Primary', Level: 'Beginner', Seats: '8' },
  ]);
  expect((await school.admin.get(`/admin/classes/${crypto.randomUUID()}/members.csv`)).status).toBe(404);
});

test.each(['students', 'classes', 'members'])('the %s import into their own school as they are', async (name) => {
  const exported = await download(school, name === 'members' ? `classes/${detailed.id}/members` : name);
  const { rows } = await ok(upload(school.admin, exported));
  expect(rows.map(({ outcome, notes }) => [outcome, ...notes].join())).toEqual(rowsOf(exported).map(() => 'unchanged'));
});

test('students and classes rebuild the school in an empty one, and the template imports as it is', async () => {
  const empty = await schoolForTest({ workers: false });
  const [students, classes] = [await download(school, 'students'), await download(school, 'classes')];
  expect([rowsOf(students).length, rowsOf(classes).length]).toEqual([6, 4]);
  await ok(upload(empty.admin, students));
  expect(await download(empty, 'students')).toBe(students);
  expect((await ok(upload(empty.admin, classes))).summary).toMatchObject({ unchanged: 3, changes: { class_added: 1 } });
  expect(await download(empty, 'classes')).toBe(classes);

  const { summary } = await ok(upload(empty.admin, await download(empty, 'imports/template')));
  expect(summary.changes).toMatchObject({ family_added: 2, learner_added: 3, seat_added: 2, request_added: 1 });
});

test("a finished class's roster changes nothing, while the same list without dates starts a new class", async () => {
  await school.database.run(
    sql`update classes set status = 'completed', ended_at = created_at where id = ${detailed.id}`,
  );
  const roster = await download(school, `classes/${detailed.id}/members`);
  expect((await ok(upload(school.admin, roster))).summary).toMatchObject({ rows: 2, unchanged: 2 });
  const { summary } = await ok(upload(school.admin, roster.replace(/2030-\d\d-\d\d/g, ''), 'dryRun=true'));
  expect(summary.changes).toMatchObject({ class_added: 1, seat_added: 2 });
});

test('rooms, meetings, own levels, seat dates and wishes survive an export into an empty school', async () => {
  const [first, second] = [await schoolForTest({ workers: false }), await schoolForTest({ workers: false })];
  const sheet = [
    'Name,Email,Age,Course,Level,Level ages,Day,Time,Length,Room,Class name,Visibility,Seat starts,Seat ends,Free times,If needed,With siblings',
    'Sample Ann,ann@example.com,8,Mandarin,P3,Primary,Mon/Thu,5:15 PM; 8:30 PM,45,Room A,Pandas,Unlisted,2027-03-15,2027-05-31,,,',
    '示例乙,bea@example.com,5,Cantonese,K2 拼音,All,Sunday,9:00 AM,,課室乙,,Private,,,,,',
    '示例丙,bea@example.com,9,Mandarin,P3,,,,,,,,,,Sat 10am-12pm,Fri 4-6pm,Yes',
  ].join('\n');
  await ok(upload(first.admin, sheet));
  const students = await download(first, 'students');
  await ok(upload(second.admin, students));
  expect(await download(second, 'students')).toBe(students);

  const [pandas, sunday] = (await ok(second.admin.get('/admin/classes'))).items;
  expect(pandas).toMatchObject({
    name: 'Pandas',
    roomName: 'Room A',
    visibility: 'unlisted',
    track: 'level:P3',
    lessonMinutes: 45,
    meetings: [
      { day: 'Monday', time: '5:15 PM' },
      { day: 'Thursday', time: '8:30 PM' },
    ],
  });
  expect(sunday).toMatchObject({ roomName: '課室乙', visibility: 'private', track: 'level:K2 拼音' });
  expect((await ok(second.admin.get(`/admin/classes/${pandas.id}/enrollments`))).items).toMatchObject([
    { startsOn: '2027-03-15', endsOn: '2027-05-31' },
  ]);
  const [request] = (await ok(second.admin.get('/admin/availability'))).items;
  expect([request.ifNeeded.length, request.withSiblings]).toEqual([4, true]);

  const clashing = 'Course,Day,Time,Room\nCantonese,Thursday,9:00 PM,room a';
  expect((await ok(upload(second.admin, clashing, 'dryRun=true'))).rows[0].error).toContain('Room A');
});
