import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { calendarUpload, eventsNamed, hk, lessonOn, lessonsOf } from '../support/lessons.ts';
import { schoolForTest } from '../support/school.ts';

/** One tutor's classes on Tuesday at 2 PM and 7 PM, with the same member in both. It is Monday 1 March 2027. */
async function twoClasses() {
  const school = await schoolForTest({ workers: false });
  const { id: tutorId } = await school.addTutor({ email: 'tutor@example.com' });
  const afternoon = await school.addClass({ time: '2:00 PM', tutorId });
  const evening = await school.addClass({ classTypeId: school.cantonese, tutorId });
  const student = await school.student();
  for (const { id } of [afternoon, evening]) await student.join(id);
  const close = async (body) => (await ok(school.admin.post('/admin/closures', body))).closures[0];
  const closed = async () =>
    (await ok(school.admin.get('/admin/lessons'))).items
      .filter(({ isCancelled }) => isCancelled)
      .map(({ date, time, closureName }) => `${date} ${time} ${closureName}`);
  return { school, admin: school.admin, afternoon, evening, close, closed };
}

test('a typhoon is previewed, reaches a lesson that is over, can be shortened, and can be undone', async () => {
  const { school, admin, close, closed } = await twoClasses();
  school.clock.set('2027-03-02T16:00+08:00');
  const typhoon = { name: 'Typhoon', firstDate: '2027-03-02', startTime: '2:40 PM' };
  expect(await ok(admin.post('/admin/closures?dryRun=true', typhoon))).toMatchObject({
    cancelled: 2,
    lessons: [{ hasBegun: true }, { hasBegun: false }],
    audience: { learners: 1, families: 1, tutors: 1 },
  });
  expect(await closed()).toEqual([]);

  const closure = await close(typhoon);
  expect(closure).toMatchObject({ startsAt: hk('2027-03-02 14:40'), endsAt: hk('2027-03-03 00:00'), endTime: null });
  expect(await eventsNamed(school, 'lessons.changed')).toMatchObject([
    { changes: [{ isPast: true }] },
    { changes: [{ isPast: false }] },
  ]);
  expect((await admin.post('/admin/closures', typhoon)).body.code).toBe('closure_exists');
  expect((await ok(admin.get('/admin/hours?month=2027-03'))).items).toEqual([]);

  const shortened = await ok(admin.patch(`/admin/closures/${closure.id}`, { endTime: '7:00 PM' }));
  expect(shortened).toMatchObject({ cancelled: 0, restored: 1 });
  expect(await closed()).toEqual(['2027-03-02 2:00 PM Typhoon']);
  expect(await ok(admin.delete(`/admin/closures/${closure.id}`))).toMatchObject({
    restored: 1,
    audience: { families: 0 },
  });
  expect(await closed()).toEqual([]);
});

test('undoing a closure leaves what another closure or staff have cancelled', async () => {
  const { school, admin, evening, close, closed } = await twoClasses();
  await ok(admin.post(`/admin/lessons/${(await lessonOn(school, evening.id, '2027-03-16')).id}/cancel`));
  const rest = await close({ name: 'Break', firstDate: '2027-03-08', lastDate: '2027-03-21' });
  await close({ name: 'Repairs', firstDate: '2027-03-09', endTime: '3:00 PM' });
  expect(await ok(admin.delete(`/admin/closures/${rest.id}`))).toMatchObject({ restored: 2 });
  expect(await closed()).toEqual(['2027-03-09 2:00 PM Repairs', '2027-03-16 7:00 PM null']);
});

test('a class or one lesson can meet despite a closure, but not despite a later one', async () => {
  const { school, admin, afternoon, evening, close, closed } = await twoClasses();
  const rest = await close({ name: 'Break', firstDate: '2027-03-08', lastDate: '2027-03-21' });
  const optOut = `/admin/closures/${rest.id}/opt-outs/${afternoon.id}`;
  expect(await ok(admin.put(optOut))).toMatchObject({ restored: 2, closures: [{ optOuts: 1, lessonsCancelled: 2 }] });
  expect((await ok(admin.get(`/admin/closures/${rest.id}/classes`))).items).toMatchObject([
    { classId: afternoon.id, isOptedOut: true },
    { classId: evening.id, isOptedOut: false },
  ]);
  const { id } = await lessonOn(school, evening.id, '2027-03-09');
  expect((await ok(admin.post(`/admin/lessons/${id}/restore`))).heldDespite).toEqual(['Break']);
  await ok(admin.patch(`/admin/classes/${evening.id}`, { time: '8:00 PM' }));
  expect(await closed()).toEqual(['2027-03-16 8:00 PM Break']);

  await close({ name: 'Typhoon', firstDate: '2027-03-09' });
  expect(await ok(admin.delete(optOut))).toMatchObject({ cancelled: 1 });
  expect(await closed()).toHaveLength(4);

  const distant = await close({ name: 'Autumn', firstDate: '2027-10-04', lastDate: '2027-10-05' });
  expect((await ok(admin.get(`/admin/closures/${distant.id}/classes`))).total).toBe(2);
});

test('undoing a closure restores what it can, and lists the lesson whose hour has been given away', async () => {
  const { admin, evening, close, closed } = await twoClasses();
  const closure = await close({ name: 'Staff day', firstDate: '2027-03-09' });
  await ok(admin.post(`/admin/classes/${evening.id}/lessons`, { date: '2027-03-09', time: '2:30 PM' }));
  expect(await ok(admin.delete(`/admin/closures/${closure.id}`))).toMatchObject({
    restored: 1,
    exceptions: [
      {
        lesson: { time: '2:00 PM' },
        reason: expect.stringContaining('teaches Cantonese on Tuesday 9 March 2027 at 2:30 PM'),
      },
    ],
  });
  expect(await closed()).toEqual(['2027-03-09 2:00 PM null']);
});

test('no class that is made at the same moment slips past a closure', async () => {
  const { school, close } = await twoClasses();
  const opening = ['Monday', 'Wednesday', 'Thursday', 'Friday'].map((day) => school.addClass({ day }));
  await close({ name: 'Break', firstDate: '2027-03-08', lastDate: '2027-03-14' });
  for (const { id } of await Promise.all(opening)) expect((await lessonsOf(school, id))[1].closureName).toBe('Break');
});

test('holidays and calendar files offer only what is still to come and not yet closed', async () => {
  const { school, admin } = await twoClasses();
  const friday = await school.addClass({ day: 'Friday' });
  expect((await ok(admin.get('/admin/closures'))).total).toBe(0);
  const { closures } = await ok(admin.get('/admin/closures/holidays'));
  expect([closures[0].firstDate, closures.at(-1).firstDate]).toEqual(['2027-03-26', '2028-12-26']);
  await ok(admin.post('/admin/closures/batch', { closures }));
  expect((await lessonOn(school, friday.id, '2027-03-26')).closureName).toBe('Good Friday 耶穌受難節');
  expect(await eventsNamed(school, 'timetable.changed')).toHaveLength(1);
  expect((await ok(admin.get('/admin/closures/holidays'))).closures).toEqual([]);

  const events = ['20270101', '20270326', '20270420', '20270420'].map(
    (date) => `BEGIN:VEVENT\nSUMMARY:Closed\nDTSTART;VALUE=DATE:${date}\nEND:VEVENT\n`,
  );
  const read = (content) => admin.post('/admin/closures/read-calendar', calendarUpload(content));
  expect(await ok(read(`BEGIN:VCALENDAR\n${events.join('')}END:VCALENDAR`))).toMatchObject({
    closures: [{ firstDate: '2027-04-20' }],
    skipped: [{ reason: 'Already over' }, { reason: 'Already closed then' }, { reason: 'Already closed then' }],
  });
  expect((await read(Buffer.alloc(1024 * 1024 + 1))).body.errors).toEqual({
    file: 'A calendar file must be under 1 MB',
  });

  const backwards = { name: 'Break', firstDate: '2027-05-04', lastDate: '2027-05-03' };
  const refused = await admin.post('/admin/closures/batch', {
    closures: [{ name: 'Fine', firstDate: '2027-05-05' }, backwards],
  });
  expect(refused.body.errors).toEqual({ lastDate: 'The last date is before the first date' });
  expect((await ok(admin.get('/admin/closures'))).total).toBe(closures.length);
});
