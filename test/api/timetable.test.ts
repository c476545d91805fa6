/** Where two features of the timetable meet. It is Monday 1 March 2027. */
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { hk, lessonOn, readCalendar } from '../support/lessons.ts';
import { runningClass } from '../support/running-class.ts';

test('a substitute is told when the class is edited, cancelled or reactivated', async () => {
  const { admin, cover, weekly, act, mailsOf } = await runningClass();
  await act('2027-03-09', 'substitute', { tutorId: cover.id });
  await ok(
    admin.post(`/admin/classes/${weekly.id}/lessons`, { date: '2027-03-13', time: '10:00 AM', tutorId: cover.id }),
  );
  const subjects = async (action) => (await mailsOf(() => ok(action()))).to(cover).map(({ subject }) => subject);
  expect(await subjects(() => admin.patch(`/admin/classes/${weekly.id}`, { time: '6:00 PM' }))).toEqual([
    expect.stringMatching(/^Lesson moved/),
  ]);
  expect(await subjects(() => admin.post(`/admin/classes/${weekly.id}/cancel`, { reason: 'Other' }))).toEqual([
    '2 lessons cancelled: Mandarin',
  ]);
  expect(await subjects(() => admin.post(`/admin/classes/${weekly.id}/reactivate`))).toEqual([
    '2 lessons back on: Mandarin',
  ]);
});

test('a closed lesson that is moved is announced by its new date', async () => {
  const { admin, student, act, mailsOf } = await runningClass();
  await ok(admin.post('/admin/closures', { name: 'Break', firstDate: '2027-03-16' }));
  const { to } = await mailsOf(() => act('2027-03-16', 'move', { date: '2027-03-18', time: '5:00 PM' }));
  expect(to(student)).toMatchObject([{ subject: expect.stringContaining('18 March') }]);
});

test('siblings get one mail for an edit, and a new link is told and raises the SEQUENCE', async () => {
  const { admin, weekly, student, seat, mailsOf, addChild } = await runningClass();
  await student.join(weekly.id, { learnerId: await addChild('Sample Child') });
  const sequences = async () =>
    readCalendar(await ok(student.get(`/enrollments/${seat.id}/calendar.ics`))).map(({ sequence }) => sequence);
  const before = await sequences();
  const { to } = await mailsOf(() =>
    ok(admin.patch(`/admin/classes/${weekly.id}`, { meetingLink: 'https://meet.example.com/new' })),
  );
  expect(to(student)).toMatchObject([{ text: expect.stringContaining('https://meet.example.com/new') }]);
  expect(await sequences()).toEqual(before.map((sequence) => sequence + 1));
});

test("moving a Friday class to Monday on a Thursday names tomorrow's lesson", async () => {
  const { school, admin, weekly, student, mailsOf } = await runningClass({ day: 'Friday' });
  await school.travel(hk('2027-03-04 10:00'));
  const edit = (query) => ok(admin.patch(`/admin/classes/${weekly.id}${query}`, { day: 'Monday' }));
  expect((await edit('?dryRun=true')).effects.lessons).toMatchObject([
    { before: { startsAt: hk('2027-03-05 19:00') }, after: { isCancelled: true } },
  ]);
  expect((await mailsOf(() => edit(''))).to(student)).toMatchObject([
    { text: expect.stringMatching(/5 March 2027[\s\S]*Cancelled/) },
  ]);
});

test('a seat or an edit that meets a moved lesson or a make-up is refused, naming that lesson', async () => {
  const { school, admin, weekly, student, act } = await runningClass({}, { workers: false });
  const thursday = await school.addClass({ classTypeId: school.cantonese, day: 'Thursday' });
  await act('2027-03-09', 'move', { date: '2027-03-11', time: '7:30 PM' });
  expect((await student.post(`/classes/${thursday.id}/enrollments`)).body).toMatchObject({
    code: 'learner_clash',
    detail: 'Sample Student 1 already has Mandarin on Thursday 11 March 2027 at 7:30 PM',
  });

  const friday = await school.addClass({ classTypeId: school.cantonese, day: 'Friday' });
  await student.join(friday.id);
  await ok(admin.post(`/admin/classes/${weekly.id}/lessons`, { date: '2027-03-13', time: '10:00 AM' }));
  expect((await admin.patch(`/admin/classes/${friday.id}`, { day: 'Saturday', time: '10:30 AM' })).body).toMatchObject({
    code: 'learner_clash',
    detail: expect.stringContaining('Saturday 13 March 2027 at 10:00 AM'),
  });
});

test('a class with no lesson to come cannot be made or joined', async () => {
  const { school, admin, weekly, act } = await runningClass({ lastDate: '2027-03-09' }, { workers: false });
  const never = {
    classTypeId: school.mandarin,
    day: 'Monday',
    time: '7:00 PM',
    totalSpots: 5,
    firstDate: '2027-03-02',
    lastDate: '2027-03-05',
  };
  expect((await admin.post('/admin/classes', never)).body.errors).toEqual({
    lastDate: 'It would have no lesson between those dates',
  });

  await act('2027-03-09', 'cancel');
  school.clock.set(hk('2027-03-02 20:00'));
  const late = await school.student();
  expect((await late.post(`/classes/${weekly.id}/enrollments`, { waitlist: true })).body.code).toBe('class_over');
  expect((await ok(late.get(`/classes/${weekly.id}`))).hasLessonsLeft).toBe(false);
});

test('moving someone from a waitlist is one mail, and a stale Leave Waitlist keeps an offer', async () => {
  const { school, admin, weekly, seat, student, mailsOf } = await runningClass({ totalSpots: 1 });
  const other = await school.addClass({ day: 'Friday' });
  const [moved, next] = await school.students(2);
  const [place, nextPlace] = [
    await moved.join(weekly.id, { waitlist: true }),
    await next.join(weekly.id, { waitlist: true }),
  ];
  const { to } = await mailsOf(() => ok(admin.post(`/admin/enrollments/${place.id}/move`, { classId: other.id })));
  expect(to(moved)).toMatchObject([
    { subject: expect.stringMatching(/^Moved to/), text: expect.not.stringContaining('old lessons') },
  ]);

  await ok(student.delete(`/enrollments/${seat.id}`));
  expect((await next.delete(`/enrollments/${nextPlace.id}?ifStatus=waitlisted`)).body.code).toBe('enrollment_changed');
});

test('marks and the note outlast a move and a substitute, and unmarked is not absent', async () => {
  const { school, admin, cover, weekly, student, act } = await runningClass({}, { workers: false });
  await (await school.student()).join(weekly.id);
  const { id } = await lessonOn(school, weekly.id, '2027-03-02');
  await ok(
    admin.patch(`/admin/lessons/${id}/attendance`, { marks: [{ learnerId: student.learnerId, status: 'excused' }] }),
  );
  await act('2027-03-02', 'move', { date: '2027-03-02', time: '7:30 PM', note: 'Bring the workbook' });
  expect((await act('2027-03-02', 'substitute', { tutorId: cover.id })).lesson).toMatchObject({
    note: 'Bring the workbook',
    marked: 1,
  });

  school.clock.set(hk('2027-03-03 09:00'));
  const [row] = parse(await ok(admin.get('/admin/hours/lessons.csv?month=2027-03')), { bom: true, columns: true });
  expect(row).toMatchObject({ Learners: '2', Attended: '', Unmarked: '1' });
});

test('past hours change only when staff ask, and lessons without learners are flagged', async () => {
  const { school, admin, cover, mailsOf } = await runningClass();
  const empty = await school.addClass({ day: 'Monday', tutorId: cover.id });
  await school.travel(hk('2027-03-02 21:00'));
  const hours = async () => (await ok(admin.get('/admin/hours?month=2027-03'))).items;
  const taught = await hours();
  expect(taught).toMatchObject([
    { lessons: 1, withoutLearners: 0 },
    { tutorId: cover.id, lessons: 1, withoutLearners: 1 },
  ]);

  const closures = [{ name: 'Sample holiday', firstDate: '2027-03-02' }];
  const asked = await ok(admin.post('/admin/closures/batch?dryRun=true', { closures, cancelsPastLessons: true }));
  const unasked = await ok(admin.post('/admin/closures/batch', { closures }));
  expect([asked, unasked]).toMatchObject([
    { cancelled: 1, pastLessons: 1 },
    { cancelled: 0, pastLessons: 1 },
  ]);
  await ok(admin.patch(`/admin/closures/${unasked.closures[0].id}`, { name: 'Renamed' }));
  expect((await admin.delete(`/admin/classes/${empty.id}`)).body.code).toBe('class_has_hours');
  expect(await hours()).toEqual(taught);

  const { to } = await mailsOf(() => ok(admin.delete(`/admin/classes/${empty.id}?withPastLessons=true`)));
  expect(to(cover)).toMatchObject([{ subject: expect.stringMatching(/lessons cancelled: Mandarin/) }]);
  expect(await hours()).toHaveLength(1);
});

test("staff are warned of a tutor's hours, a repeated name and a changed language, and see who is free", async () => {
  const { school, admin, tutor, cover, weekly } = await runningClass({ track: 'hsk:3:adult' }, { workers: false });
  const mornings = await school.addTutor({
    name: 'Sample Tutor C',
    availability: ['Monday-9:00 AM', 'Monday-9:30 AM'],
  });
  const assigned = await ok(admin.patch(`/admin/classes/${weekly.id}?dryRun=true`, { tutorId: mornings.id }));
  expect(assigned.effects.warnings).toEqual(['Tuesday 7:00 PM is outside Sample Tutor C’s hours']);
  const changed = await ok(
    admin.patch(`/admin/class-types/${school.mandarin}?dryRun=true`, { name: 'cantonese', language: 'cantonese' }),
  );
  expect(changed.warnings).toEqual([
    'Another class type is already called cantonese',
    'Running classes that change language with it: 1',
    'Classes whose level belongs to the other language: 1',
  ]);

  await school.addClass({ classTypeId: school.cantonese, time: '7:30 PM', tutorId: cover.id });
  const { id } = await lessonOn(school, weekly.id, '2027-03-02');
  expect((await ok(admin.get(`/admin/lessons/${id}/substitutes`))).items).toMatchObject([
    { tutorId: tutor.id, isOwn: true, busyWith: null },
    { tutorId: mornings.id, busyWith: null, isOutsideHours: true },
    { tutorId: cover.id, busyWith: 'Cantonese' },
  ]);
  expect((await ok(admin.get('/admin/classes?q=hsk3'))).items).toMatchObject([{ id: weekly.id }]);
});
