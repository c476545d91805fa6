import { sql } from 'kysely';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { eventsNamed, hk, lessonOn, lessonsOf } from '../support/lessons.ts';
import { schoolForTest } from '../support/school.ts';

/** One Mandarin class on Tuesdays at 7 PM, with a tutor and a member. It is Monday 1 March 2027. */
async function runningClass({ workers = false } = {}) {
  const school = await schoolForTest({ workers });
  const tutor = await school.addTutor({ name: 'Sample Tutor A', email: 'a@example.com' });
  const cover = await school.addTutor({ name: 'Sample Tutor B' });
  const weekly = await school.addClass({ tutorId: tutor.id });
  const student = await school.student();
  await student.join(weekly.id);
  const act = async (date, action, body = {}) =>
    school.admin.post(`/admin/lessons/${(await lessonOn(school, weekly.id, date)).id}/${action}`, body);
  const makeUp = (body, classId = weekly.id) => school.admin.post(`/admin/classes/${classId}/lessons`, body);
  return { school, admin: school.admin, tutor, cover, weekly, student, act, makeUp };
}

describe('single lessons', () => {
  test('a preview changes nothing, and a repeat tells nobody again', async () => {
    const { school, weekly, act } = await runningClass();
    const preview = await ok(act('2027-03-09', 'cancel?dryRun=true'));
    expect(preview.audience).toEqual({ learners: 1, families: 1, tutors: 1, unreachable: [], toTell: [] });
    expect((await lessonOn(school, weekly.id, '2027-03-09')).isCancelled).toBe(false);
    expect(await eventsNamed(school, 'lessons.changed')).toEqual([]);

    const { lesson } = await ok(act('2027-03-09', 'cancel', { note: 'Tutor is unwell' }));
    expect(lesson).toMatchObject({ isCancelled: true, note: 'Tutor is unwell' });
    expect((await ok(act('2027-03-09', 'cancel'))).audience.families).toBe(0);
    expect(await eventsNamed(school, 'lessons.changed')).toMatchObject([
      { classId: weekly.id, changes: [{ before: { isCancelled: false }, after: { isCancelled: true } }] },
    ]);
    expect((await ok(act('2027-03-09', 'restore'))).lesson).toMatchObject({ isCancelled: false, note: null });
  });

  test('what staff did by hand survives an edit of the class, and can be taken back', async () => {
    const { school, admin, tutor, cover, weekly, act } = await runningClass();
    await ok(act('2027-03-02', 'move', { date: '2027-03-04', time: '6:00 PM' }));
    const { audience } = await ok(act('2027-03-09', 'substitute', { tutorId: cover.id }));
    expect(audience).toMatchObject({ tutors: 1, unreachable: ['Sample Tutor B'] });
    await ok(act('2027-03-16', 'cancel'));
    await ok(admin.patch(`/admin/classes/${weekly.id}`, { day: 'Wednesday' }));
    expect((await lessonsOf(school, weekly.id)).slice(0, 4)).toMatchObject([
      { date: '2027-03-04', time: '6:00 PM', movedFrom: hk('2027-03-02 19:00') },
      { date: '2027-03-10', tutorId: cover.id, hasSubstitute: true },
      { date: '2027-03-17', isCancelled: true },
      { date: '2027-03-24', tutorId: tutor.id, isCancelled: false },
    ]);

    expect((await ok(act('2027-03-04', 'move', { date: '2027-03-03', time: '7:00 PM' }))).lesson.movedFrom).toBeNull();
    expect((await ok(act('2027-03-10', 'substitute', { tutorId: tutor.id }))).lesson.hasSubstitute).toBe(false);
  });

  test('a clash is refused with the other class named, even beyond the planned weeks', async () => {
    const { school, admin, tutor, cover, weekly, student, act, makeUp } = await runningClass();
    await school.addClass({ classTypeId: school.cantonese, day: 'Thursday', tutorId: tutor.id });
    await school.addClass({ classTypeId: school.cantonese, tutorId: cover.id });
    await student.join((await school.addClass({ classTypeId: school.cantonese, day: 'Friday' })).id);
    await ok(makeUp({ date: '2027-03-13', time: '10:00 AM' }));
    const cantoneseOnly = await school.addTutor({ name: 'Sample Tutor C', languages: ['cantonese'] });

    const refusals = [
      await act('2027-03-02', 'move', { date: '2027-03-04', time: '7:30 PM' }),
      await makeUp({ date: '2027-09-02', time: '7:00 PM' }),
      await makeUp({ date: '2027-03-05', time: '6:30 PM' }),
      await makeUp({ date: '2027-03-09', time: '7:00 PM' }),
      await act('2027-03-02', 'substitute', { tutorId: cover.id }),
      await admin.patch(`/admin/classes/${weekly.id}`, { day: 'Saturday', time: '10:00 AM' }),
      await act('2027-03-02', 'substitute', { tutorId: cantoneseOnly.id }),
      await makeUp({ date: '2027-03-01', time: '9:00 AM' }),
    ];
    expect(refusals.map(({ status, body }) => `${status} ${body.detail}`)).toEqual([
      '409 Sample Tutor A already teaches Cantonese on Thursday 4 March 2027 at 7:00 PM',
      '409 Sample Tutor A already teaches Cantonese on Thursday 2 September 2027 at 7:00 PM',
      '409 Sample Student 1 already has Cantonese on Friday 5 March 2027 at 7:00 PM',
      '409 This class already has a lesson on Tuesday 9 March 2027 at 7:00 PM',
      '409 Sample Tutor B already teaches Cantonese on Tuesday 2 March 2027 at 7:00 PM',
      '409 This class already has a lesson on Saturday 13 March 2027 at 10:00 AM',
      '400 Sample Tutor C does not teach Mandarin',
      '400 Choose a time that is still to come',
    ]);
  });

  test('of two make-ups that want one tutor at once, one is refused', async () => {
    const { school, tutor, makeUp } = await runningClass();
    const other = await school.addClass({ day: 'Friday', tutorId: tutor.id });
    const when = { date: '2027-03-06', time: '10:00 AM' };
    const answers = await Promise.all([makeUp(when), makeUp(when, other.id)]);
    expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409]);
  });
});

describe('planning', () => {
  test('lessons are topped up, and a taken tutor leaves one lesson without instead of stopping it', async () => {
    const { school, admin, tutor, weekly, makeUp } = await runningClass({ workers: true });
    await ok(makeUp({ date: '2027-06-05', time: '10:00 AM' }));
    // The gate refuses this clash, but a school may bring it from an older release.
    const later = await school.addClass({ day: 'Saturday', time: '10:00 AM' });
    await school.database.run(sql`update classes set tutor_id = ${tutor.id} where id = ${later.id}`);
    expect((await lessonsOf(school, later.id)).at(-1).date).toBe('2027-05-29');

    await school.travel('2027-03-15T00:30+08:00');
    expect((await lessonsOf(school, weekly.id)).at(-1).date).toBe('2027-06-08');
    expect((await lessonsOf(school, later.id)).slice(-2)).toMatchObject([
      { date: '2027-06-05', tutorId: null, isCancelled: false },
      { date: '2027-06-12', tutorId: tutor.id },
    ]);
    expect(await eventsNamed(school, 'lesson.tutor_changed')).toHaveLength(1);
    await ok(admin.patch(`/admin/classes/${later.id}`, { totalSpots: 6 }));
  });

  test("a new time zone keeps the classes' times and the holidays' dates", async () => {
    const { school, admin, tutor, weekly } = await runningClass({ workers: true });
    const earlier = await school.addClass({ time: '6:00 PM', tutorId: tutor.id });
    await ok(admin.post('/admin/closures', { name: 'Staff day', firstDate: '2027-03-09' }));
    await ok(admin.patch('/admin/settings', { timeZone: 'Asia/Bangkok' }));
    await school.settle();
    expect((await lessonsOf(school, earlier.id))[0]).toMatchObject({
      startsAt: hk('2027-03-02 19:00'),
      tutorId: tutor.id,
    });

    await ok(admin.patch('/admin/settings', { timeZone: 'America/New_York' }));
    await school.settle();
    expect((await lessonsOf(school, weekly.id)).slice(0, 3)).toMatchObject([
      { startsAt: '2027-03-03T00:00:00.000Z', time: '7:00 PM', tutorId: tutor.id },
      { date: '2027-03-09', closureName: 'Staff day' },
      { startsAt: '2027-03-16T23:00:00.000Z', time: '7:00 PM', isCancelled: false },
    ]);
  });
});

test('attendance and hours follow who was really there', async () => {
  const { school, admin, cover, weekly, student, act, makeUp } = await runningClass();
  await ok(act('2027-03-09', 'cancel'));
  await ok(makeUp({ date: '2027-03-13', time: '10:00 AM', lessonMinutes: 90 }));
  school.clock.set('2027-03-23T19:30+08:00');
  const latecomer = await school.student();
  await latecomer.join(weekly.id);
  const corrected = await ok(act('2027-03-16', 'substitute', { tutorId: cover.id }));
  expect(corrected.audience).toMatchObject({ families: 0, tutors: 0 });
  expect((await act('2027-03-16', 'move', { date: '2027-03-27', time: '9:00 AM' })).body.code).toBe('lesson_begun');

  const mark = async (date, { learnerId }, status) =>
    admin.patch(`/admin/lessons/${(await lessonOn(school, weekly.id, date)).id}/attendance`, {
      marks: [{ learnerId, status }],
    });
  expect((await ok(mark('2027-03-02', student, 'absent'))).items).toMatchObject([{ status: 'absent' }]);
  await ok(mark('2027-03-02', student, 'late'));
  await ok(mark('2027-03-16', student, 'present'));
  expect((await ok(mark('2027-03-16', student, null))).items).toMatchObject([{ status: null }]);
  expect((await mark('2027-03-02', latecomer, 'present')).status).toBe(400);
  expect((await mark('2027-03-09', student, 'present')).body.code).toBe('lesson_cancelled');

  const csv = async (path) =>
    parse(await ok(admin.get(`${path}?month=2027-03`)), { bom: true }).map((row) =>
      row.map((cell) => cell.trim()).join('|'),
    );
  expect(await csv('/admin/hours.csv')).toEqual([
    'Month|Tutor|Lessons|As substitute|Hours|Without learners',
    '2027-03|Sample Tutor A|2|0|2.5|0',
    '2027-03|Sample Tutor B|1|1|1|0',
  ]);
  expect((await csv('/admin/hours/lessons.csv')).slice(1)).toEqual([
    'Sample Tutor A|2027-03-02|7:00 PM|Mandarin|Any level|1|||1|1|0',
    'Sample Tutor A|2027-03-13|10:00 AM|Mandarin|Any level|1.5||Yes|1||1',
    'Sample Tutor B|2027-03-16|7:00 PM|Mandarin|Any level|1|Yes||1||1',
  ]);
  expect((await ok(admin.get('/admin/hours?month=2027-02'))).items).toEqual([]);
});

test('a new term copies what it can, once, and holds seats for current members', async () => {
  const { school, admin, tutor, weekly, student } = await runningClass();
  const blocked = await school.addClass({ day: 'Friday', tutorId: tutor.id, lastDate: '2027-03-26' });
  await school.addClass({ classTypeId: school.cantonese, day: 'Friday', tutorId: tutor.id, firstDate: '2027-04-01' });
  await ok(admin.patch(`/admin/classes/${weekly.id}`, { totalSpots: 1, feeNote: 'HK$300 a lesson' }));
  await ok(admin.post('/admin/closures', { name: 'Staff day', firstDate: '2027-04-13' }));
  const term = { classIds: [weekly.id, blocked.id], firstDate: '2027-04-05', lastDate: '2027-05-02' };
  const expected = {
    familiesOffered: 1,
    familiesToldOfEnd: 1,
    classes: [
      { classId: weekly.id, endsOn: '2027-04-04', lessons: 3, offers: 1, problem: null },
      { newClassId: null, problem: 'Sample Tutor A already teaches Cantonese on Friday at 7:00 PM' },
    ],
  };
  expect(await ok(admin.post('/admin/terms?dryRun=true', term))).toMatchObject(expected);
  expect((await ok(admin.get('/admin/classes'))).total).toBe(3);
  expect((await ok(admin.get(`/admin/classes/${weekly.id}`))).lastDate).toBeNull();

  const outcome = await ok(admin.post('/admin/terms', term));
  expect(outcome).toMatchObject(expected);
  const [offer] = await student.enrollments();
  expect(offer).toMatchObject({ status: 'offered', source: 'renewal', class: { feeNote: 'HK$300 a lesson' } });
  expect((await (await school.student()).post(`/classes/${offer.classId}/enrollments`)).body.code).toBe('class_full');
  expect((await lessonsOf(school, weekly.id)).at(-1).date).toBe('2027-03-30');

  expect((await ok(admin.post('/admin/terms', term))).classes[0].problem).toMatch(/already been copied/);
  expect((await ok(admin.get('/admin/classes'))).total).toBe(4);
  expect((await ok(admin.get('/admin/terms/classes'))).items.map(({ classId }) => classId)).not.toContain(weekly.id);
});
