import { describe, expect, test } from 'vitest';
import { DAY } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { MONDAY, WEDNESDAY, newCourse } from '../support/forming.ts';
import { lessonsOf } from '../support/lessons.ts';
import { schoolForFile, schoolForTest } from '../support/school.ts';

const school = schoolForFile({ workers: false });
const report = async (path: string) => (await ok(school.admin.get(`/admin/${path}`))).items;

test("the timetable gives each tutor's live classes in week order, after those with no tutor", async () => {
  const busy = await school.addTutor({ name: 'Timetable Tutor A', maxClasses: 4 });
  await school.addTutor({ name: 'Timetable Tutor B' });
  await school.addTutor({ name: 'Timetable Tutor C', isActive: false });
  for (const time of ['1:00 PM', '8:00 AM', '10:00 AM']) await school.addClass({ tutorId: busy.id, time });
  const cancelled = await school.addClass({ tutorId: busy.id, day: 'Friday' });
  await ok(school.admin.post(`/admin/classes/${cancelled.id}/cancel`, { reason: 'Other' }));
  const unstaffed = await school.addClass();

  expect(await report('timetable?q=timetable')).toMatchObject([
    {
      tutorName: 'Timetable Tutor A',
      maxClasses: 4,
      classes: [{ time: '8:00 AM' }, { time: '10:00 AM' }, { time: '1:00 PM' }],
    },
    { tutorName: 'Timetable Tutor B', classes: [] },
  ]);
  const [first, ...others] = await report('timetable?limit=1');
  expect([first.tutorId, others]).toEqual([null, []]);
  expect(first.classes.map(({ id }) => id)).toContain(unstaffed.id);
});

test('demand counts those who are still waiting, by course and level', async () => {
  const course = await newCourse(school);
  await course.waiter([...MONDAY, ...WEDNESDAY]);
  school.clock.advance(3 * DAY);
  const [, seated] = await course.waiters(2, MONDAY);
  await course.waiter(WEDNESDAY, { goal: 'conversational' });
  await seated.join((await school.addClass({ classTypeId: course.id })).id);

  expect(await report('demand')).toMatchObject([
    { track: 'hsk:3:adult', waiting: 2, minSize: 3, longestWaitDays: 3, days: { Monday: 2, Tuesday: 0, Wednesday: 1 } },
    { track: 'conversational:adult', waiting: 1, longestWaitDays: 0, days: { Monday: 0, Wednesday: 1 } },
  ]);
  const heatmap = (query: string) => school.admin.get(`/admin/demand/heatmap?classTypeId=${course.id}&${query}`);
  expect((await ok(heatmap(''))).heatmap).toMatchObject({ 'Monday-7:00 PM': 2, 'Wednesday-7:00 PM': 2 });
  expect((await ok(heatmap('track=conversational:adult'))).heatmap).toEqual({
    'Wednesday-7:00 PM': 1,
    'Wednesday-7:30 PM': 1,
  });
  expect((await heatmap('track=hsk:9')).body.errors).toEqual({ track: 'This is not a known level' });
});

test("trends follow seats and members through the weeks of the school's own zone", async () => {
  const { admin, clock, addClass, students, cantonese } = await schoolForTest({ workers: false });
  const [stays, leaves, late] = await students(3);
  const [kept, dropped] = [
    await addClass({ totalSpots: 4 }),
    await addClass({ classTypeId: cantonese, day: 'Friday', totalSpots: 2 }),
  ];
  await Promise.all([stays.join(kept.id), stays.join(dropped.id)]);
  const seat = await leaves.join(kept.id);
  clock.set('2027-03-08T00:30+08:00');
  await late.join(kept.id);
  clock.set('2027-03-16T10:00+08:00');
  await ok(leaves.delete(`/enrollments/${seat.id}`));
  await ok(admin.post(`/admin/classes/${dropped.id}/cancel`, { reason: 'Other' }));

  const { items } = await ok(admin.get('/admin/trends?weeks=4'));
  expect(items).toMatchObject([
    { week: '2027-02-22', joined: 0, left: 0, enrolled: 0, seats: 0, fillRate: 0 },
    { week: '2027-03-01', joined: 3, left: 0, enrolled: 3, seats: 6, fillRate: 50 },
    { week: '2027-03-08', joined: 1, left: 0, enrolled: 4, seats: 6, fillRate: 67 },
    { week: '2027-03-15', joined: 0, left: 2, enrolled: 2, seats: 4, fillRate: 50 },
  ]);
  expect((await ok(admin.get('/admin/trends?weeks=2'))).items).toEqual(items.slice(2));
  expect((await ok(admin.get(`/admin/trends?weeks=2&classTypeId=${cantonese}`))).items).toMatchObject([
    { enrolled: 1 },
    { enrolled: 0 },
  ]);
  expect((await admin.get('/admin/trends?weeks=9999')).status).toBe(400);
});

describe('the audit trail', () => {
  const story = async (query: string) =>
    (await report(`audit-trail?${query}`)).toReversed().map(({ sentence }) => sentence);

  test('tells the story of a class and of a learner, and who acted', async () => {
    const { admin } = school;
    const tutor = await school.addTutor({ name: 'Sample Tutor Wong' });
    const [{ id }, other] = [await school.addClass({ totalSpots: 1 }), await school.addClass({ day: 'Sunday' })];
    const [amy, ben] = [await school.student({ name: 'Sample Amy' }), await school.student({ name: '樣本學生' })];
    const seat = await amy.join(id);
    await ben.join(id, { waitlist: true });
    await ok(admin.patch(`/admin/classes/${id}`, { day: 'Saturday', tutorId: tutor.id, feeNote: 'HK$200' }));
    await ok(admin.post(`/admin/enrollments/${seat.id}/move`, { classId: other.id }));
    const lesson = (await lessonsOf(school, id)).find(({ startsAt }) => startsAt.startsWith('2027-03-13'));
    await ok(admin.post(`/admin/lessons/${lesson.id}/move`, { date: '2027-03-14', time: '9:00 AM' }));
    await ok(admin.post(`/admin/classes/${id}/cancel`, { reason: 'Scheduling conflict' }));

    expect(await story(`classId=${id}`)).toEqual([
      'The class was created',
      'Sample Amy joined this class',
      '樣本學生 joined the waitlist for this class',
      'Changed the day from Tuesday to Saturday, the tutor from none to Sample Tutor Wong and the fee note',
      'Sample Amy was moved out of this class',
      '樣本學生 was offered a seat in this class',
      'The lesson on 13 Mar 2027 at 7:00 PM was moved to 14 Mar 2027 at 9:00 AM',
      "樣本學生's offer for this class ended, as it was cancelled",
      'The class was cancelled: Scheduling conflict',
    ]);
    expect(await report(`audit-trail?learnerId=${amy.learnerId}`)).toMatchObject([
      {
        sentence: 'Sample Amy was moved from Mandarin on Saturday at 7:00 PM to Mandarin on Sunday at 7:00 PM',
        actorName: admin.name,
      },
      { name: 'enrollment.left' },
      { sentence: 'Sample Amy joined Mandarin on Saturday at 7:00 PM', actorName: 'Sample Amy' },
      { sentence: 'The account was registered' },
    ]);
    const inChinese = await admin.send('GET', `/admin/audit-trail?classId=${id}`, undefined, {
      'Hoiban-Language': 'zh-Hant',
    });
    expect(inChinese.body.items.map(({ sentence }) => sentence)).toEqual(
      expect.arrayContaining([
        '樣本學生開始候補此班',
        '2027年3月13日晚上7:00的課堂已改至2027年3月14日上午9:00',
        '此班已取消：時間衝突',
      ]),
    );
    expect(await ok(admin.get(`/admin/audit-trail?classId=${id}&limit=2&offset=8`))).toMatchObject({
      total: 9,
      items: [{ name: 'class.created' }],
    });
  });

  test("keeps a child's doings out of the parent's trail", async () => {
    const parent = await school.student();
    const child = await ok(parent.post('/me/learners', { name: 'Sample Child', ageBand: 'primary' }));
    await parent.join((await school.addClass()).id, { learnerId: child.id });

    expect(await story(`learnerId=${parent.learnerId}`)).toEqual(['The account was registered']);
    expect(await story(`learnerId=${child.id}`)).toEqual([
      'The account was registered',
      'Sample Child was added to the account',
      'Sample Child joined Mandarin on Tuesday at 7:00 PM',
    ]);
  });

  test("forgets the name of a closed account, and keeps the class's history", async () => {
    const [{ id }, leaver] = [await school.addClass(), await school.student({ name: 'Sample Leaver' })];
    await leaver.join(id);
    await ok(school.admin.post(`/admin/accounts/${leaver.id}/close`));

    const trail = await report(`audit-trail?classId=${id}`);
    expect(trail.map(({ name }) => name)).toContain('enrollment.joined');
    expect(JSON.stringify(trail)).not.toContain('Sample Leaver');
  });

  test('needs one subject', async () => {
    expect((await school.admin.get('/admin/audit-trail')).body.detail).toBe('Give either a classId or a learnerId');
  });
});

test('a class is not counted on top of the one that it follows, and is named with its dates', async () => {
  const { admin, addClass, addTutor, students, travel } = await schoolForTest();
  const get = (path: string) => ok(admin.get(`/admin/${path}`));
  const { id: tutorId } = await addTutor();
  const { id } = await addClass({ tutorId, totalSpots: 4, lastDate: '2027-03-23' });
  const [stays, leaves] = await students(2);
  await Promise.all([stays.join(id), leaves.join(id)]);
  async function figures() {
    const { activeClasses, enrolledStudents, fillRate } = await get('statistics');
    const { seats, enrolled } = (await get('trends')).items.at(-1);
    return { activeClasses, enrolledStudents, fillRate, seats, enrolled, load: (await get('timetable')).items[0].load };
  }
  const before = { activeClasses: 1, enrolledStudents: 2, fillRate: 50, seats: 4, enrolled: 2, load: 1 };
  expect(await figures()).toEqual(before);

  await ok(admin.post('/admin/terms', { classIds: [id], firstDate: '2027-03-29', lastDate: '2027-06-30' }));
  const offer = (await ok(stays.get('/me/enrollments'))).items.find(({ status }) => status === 'offered');
  await ok(stays.post(`/enrollments/${offer.id}/accept`));
  expect(await figures()).toEqual(before);
  expect((await get(`audit-trail?learnerId=${stays.learnerId}`)).items.map(({ sentence }) => sentence)).toEqual(
    expect.arrayContaining([
      `${stays.name} joined Mandarin on Tuesday at 7:00 PM (until 23 Mar 2027)`,
      `${stays.name} accepted a seat in Mandarin on Tuesday at 7:00 PM (29 Mar 2027 to 30 Jun 2027)`,
    ]),
  );

  await travel('2027-03-25T10:00+08:00');
  expect(await figures()).toEqual({ ...before, enrolledStudents: 1, fillRate: 25, enrolled: 1 });
  expect((await get('trends?weeks=4')).items.map(({ seats }) => seats)).toEqual([4, 4, 4, 4]);
});
