import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { STUDENT_STATUSES } from '../../backend/src/contract/students.ts';
import { DAY } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { HSK_3, MONDAY, WEDNESDAY, namesOf, newCourse } from '../support/forming.ts';
import { schoolForFile, schoolForTest, type School } from '../support/school.ts';

const list = (school: School, query: Record<string, string> = {}) =>
  ok(school.admin.get(`/admin/students?${new URLSearchParams(query)}`));
const statistics = (school: School) => ok(school.admin.get('/admin/students/statistics'));

describe('a whole school', () => {
  test('counts each learner once, under every status that applies', async () => {
    const school = await schoolForTest({ workers: false });
    const { admin, mandarin, cantonese } = school;
    expect(await list(school)).toEqual({ items: [], total: 0 });
    expect(await statistics(school)).toEqual({
      totalStudents: 0,
      enrolledStudents: 0,
      seekingStudents: 0,
      mostPopularDay: null,
      uninvitedFamilies: 0,
    });

    const named = (name: string) => school.student({ name });
    const askForMandarin = (availabilities: string[]) => ({ classTypeId: mandarin, availabilities, ...HSK_3 });
    const patient = await named('Patient');
    await ok(patient.post('/availability', askForMandarin([...MONDAY, 'Monday-9:00 AM', ...WEDNESDAY])));
    school.clock.advance(14 * DAY);
    const inCantonese = { classTypeId: cantonese, availabilities: MONDAY, cantoneseLevel: 'beginner' };
    await ok(patient.post('/availability', inCantonese));

    const single = await school.addClass({ totalSpots: 1 });
    const leaver = await named('Leaver');
    const seat = await leaver.join(single.id);
    await (await named('Offered')).join(single.id, { waitlist: true });
    await (await named('Queuing')).join(single.id, { waitlist: true });
    await ok(leaver.delete(`/enrollments/${seat.id}`));

    const friday = await school.addClass({ classTypeId: cantonese, day: 'Friday' });
    const both = await named('Both');
    await both.join(friday.id);
    await ok(both.post('/availability', askForMandarin(WEDNESDAY)));
    const parent = await named('Parent');
    const child = await ok(parent.post('/me/learners', { name: 'Child', ageBand: 'primary' }));
    await parent.join(friday.id, { learnerId: child.id });
    const paused = await named('Paused');
    const request = await ok(paused.post('/availability', askForMandarin(MONDAY)));
    await school.database.run(sql`update availability_requests set state = 'paused' where id = ${request.id}`);
    await school.database.run(sql`update users set is_invited = false where id = ${paused.id}`);
    await ok(admin.post(`/admin/accounts/${(await named('Gone')).id}/close`));

    const { items, total } = await list(school);
    expect(Object.fromEntries(items.map(({ name, statuses }) => [name, statuses]))).toEqual({
      Patient: ['long_wait'],
      Leaver: ['not_booked'],
      Offered: ['offered'],
      Queuing: ['waitlisted'],
      Both: ['available', 'enrolled'],
      Child: ['enrolled'],
      Paused: ['paused'],
    });
    expect(items.at(-1)).toMatchObject({
      id: patient.learnerId,
      email: patient.email,
      phone: '+85291234567',
      status: 'long_wait',
      daysSinceAdded: 14,
      daysSinceSubmitted: 14,
    });
    expect(await statistics(school)).toEqual({
      totalStudents: total,
      enrolledStudents: 2,
      seekingStudents: 2,
      mostPopularDay: 'Wednesday',
      uninvitedFamilies: 1,
    });

    const found = async (query: Record<string, string>) => namesOf((await list(school, query)).items);
    for (const status of STUDENT_STATUSES) {
      expect(await found({ status }), status).toEqual(namesOf(items.filter((item) => item.statuses.includes(status))));
    }
    expect(await found({ classTypeId: cantonese })).toEqual(['Both', 'Child', 'Patient']);
    expect(await found({ q: 'CANTON' })).toEqual(['Both', 'Child', 'Patient']);
    expect(await found({ uninvited: 'true' })).toEqual(['Paused']);
    expect(await found({ q: 'Former student' })).toEqual([]);
    expect((await list(school, { q: 'parent', sort: 'name' })).items).toMatchObject([
      { name: 'Child', accountName: 'Parent', isStudent: true },
      { name: 'Parent', isStudent: false },
    ]);
    expect(await list(school, { sort: 'name', order: 'desc', limit: '2', offset: '2' })).toMatchObject({
      items: [{ name: 'Patient' }, { name: 'Offered' }],
      total: 7,
    });
    expect((await list(school, { sort: 'wait', limit: '2' })).items).toMatchObject([
      { name: 'Patient' },
      { name: 'Both' },
    ]);
    expect(await list(school, { offset: '50' })).toEqual({ items: [], total: 7 });

    await parent.join(friday.id);
    expect(await statistics(school)).toMatchObject({ totalStudents: 8, enrolledStudents: 3 });
    expect((await list(school, { limit: '1' })).total).toBe(8);

    const queries = vi.spyOn(school.database.pool, 'query');
    await list(school);
    const aboutLearners = queries.mock.calls.filter(([query]) => JSON.stringify(query).includes('learner'));
    expect(aboutLearners, 'the login, the page, its places, requests and statuses').toHaveLength(5);
  });
});

describe('one family', () => {
  const school = schoolForFile();

  test('is found by name, address or phone, however that is typed', async () => {
    const { learnerId } = await school.student({
      name: '陳樣本 100%',
      email: 'Find.Me@example.com',
      phone: '6004 0071',
    });
    const abroad = await school.student({ phone: '+44 7700 900123' });
    const idsFor = async (q: string) => (await list(school, { q })).items.map(({ id }) => id);

    for (const q of ['樣本', '%', ' FIND.me@ ', '6004-0071', '(+852) 6004 0071', '0085260040071', '６００４', '0071']) {
      expect(await idsFor(q), q).toEqual([learnerId]);
    }
    for (const q of ['07700 900123', '+44 (0)7700 900123']) expect(await idsFor(q), q).toEqual([abroad.learnerId]);
    for (const q of ['_', "' or 1=1 --", 'flat 6004']) expect(await idsFor(q), q).toEqual([]);
  });

  test('is found however its name is ordered, spaced, punctuated or written', async () => {
    const spellings = {
      'Fong Hoi Yee': ['Hoi Yee Fong', 'hoi-yee, FONG', 'HoiYee', 'Ｆｏｎｇ'],
      '鄧 卓文': ['鄧卓文', '邓卓文', '卓文 鄧'],
      羅曉嵐: ['罗晓岚', '羅 曉嵐'],
      "Zoë O'Brien": ['zoe obrien', 'O’Brien Zoe'],
    };
    const parent = await school.student();
    for (const [name, typed] of Object.entries(spellings)) {
      await ok(parent.post('/me/learners', { name, ageBand: 'primary' }));
      for (const q of typed) expect(namesOf((await list(school, { q })).items), q).toEqual([name]);
    }
  });

  test('a wrong filter is named, and an unknown student is not found', async () => {
    const { status, body } = await school.admin.get('/admin/students?status=busy');
    expect([status, body.errors.status]).toEqual([400, expect.stringContaining('long_wait')]);
    expect((await school.admin.get(`/admin/students/${crypto.randomUUID()}`)).status).toBe(404);
  });

  test("details and the download hold the family's own records, and nobody else's", async () => {
    await ok(school.admin.patch('/admin/settings', { notificationEmail: 'office@example.com' }));
    const [parent, classmate] = await school.students(2);
    const child = await ok(parent.post('/me/learners', { name: 'Sample Child', ageBand: 'primary' }));
    const [tuesday, friday] = [await school.addClass(), await school.addClass({ day: 'Friday' })];
    await classmate.join(tuesday.id);
    await parent.join(tuesday.id, { learnerId: child.id });
    await ok(parent.delete(`/enrollments/${(await parent.join(friday.id, { learnerId: child.id })).id}`));
    const course = await newCourse(school);
    await ok(course.submit(parent, MONDAY, { ...HSK_3, learnerId: child.id }));
    await school.database.run(sql`
      insert into attendance (lesson_id, learner_id, status)
      select id, ${child.id}, 'late' from lessons where class_id = ${tuesday.id} order by starts_at limit 1`);
    await school.settle();

    expect(await ok(school.admin.get(`/admin/students/${child.id}`))).toMatchObject({
      name: 'Sample Child',
      userId: parent.id,
      hasPassword: true,
      family: [{ id: parent.learnerId, isHolder: true }, { id: child.id }],
      places: [{ classId: tuesday.id, day: 'Tuesday', time: '7:00 PM', status: 'enrolled' }],
      comingLessons: Array(8).fill({ classId: tuesday.id, isCancelled: false }),
      pastPlaces: [{ classId: friday.id, status: 'left' }],
      requests: [{ classTypeId: course.id, availabilities: MONDAY, status: 'waiting' }],
      attendance: { counts: { present: 0, late: 1 }, latest: [{ classId: tuesday.id, status: 'late' }] },
    });

    const own = await parent.get('/me/export');
    expect(own.headers.get('content-disposition')).toContain('attachment');
    expect(own.body).toMatchObject({
      account: { email: parent.email, phone: '+85291234567' },
      learners: [{ name: parent.name }, { name: 'Sample Child' }],
      enrollments: [{ day: 'Tuesday', status: 'enrolled' }, { status: 'left' }],
      requests: [{ availabilities: MONDAY }],
      attendance: [{ status: 'late' }],
    });
    expect(new Set(own.body.mail.map(({ to }) => to))).toEqual(new Set([parent.email]));
    for (const secret of [classmate.email, classmate.name, 'argon2', 'token', parent.cookie.split('=')[1]]) {
      expect(String(own.bytes)).not.toContain(secret);
    }

    const forStaff = `/admin/accounts/${parent.id}/export`;
    expect((await ok(school.admin.get(forStaff))).enrollments).toEqual(own.body.enrollments);
    expect((await classmate.get(forStaff)).status).toBe(403);
    await ok(school.admin.post(`/admin/accounts/${parent.id}/close`));
    expect((await school.admin.get(forStaff)).status).toBe(404);
    expect(await ok(school.admin.get(`/admin/students/${child.id}`))).toMatchObject({
      name: 'Former student',
      isClosed: true,
    });
  });
});
