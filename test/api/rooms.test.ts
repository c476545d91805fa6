import { describe, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { lessonOn, lessonsOf, readCalendar } from '../support/lessons.ts';
import { runningClass } from '../support/running-class.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false });
let rooms = 0;
const addRoom = (fields = {}) => ok(school.admin.post('/admin/rooms', { name: `Sample Room ${++rooms}`, ...fields }));
const tryClass = (fields) =>
  school.admin.post('/admin/classes', {
    classTypeId: school.mandarin,
    day: 'Tuesday',
    time: '7:00 PM',
    totalSpots: 5,
    ...fields,
  });

describe('a room', () => {
  test('holds one class at a time, and the refusal names both', async () => {
    const { id: roomId, name } = await addRoom();
    await school.addClass({ roomId, name: 'Sample Pandas', time: '5:15 PM', lessonMinutes: 45 });
    const { status, body } = await tryClass({ roomId, time: '5:55 PM' });
    expect(status).toBe(409);
    expect(body.detail).toMatch(new RegExp(`${name}.*Sample Pandas`));
    expect((await tryClass({ roomId, time: '6:00 PM' })).status).toBe(201);
    expect((await ok(school.admin.get(`/admin/classes?roomId=${roomId}`))).total).toBe(2);
  });

  test('goes to one of two classes that ask at once', async () => {
    const { id: roomId } = await addRoom();
    const answers = await Promise.all([tryClass({ roomId }), tryClass({ roomId, time: '7:30 PM' })]);
    expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409]);
  });

  test('is refused for two lessons at once by the database itself', async () => {
    const { id: roomId } = await addRoom();
    await school.addClass({ roomId });
    const online = await school.addClass();
    const update = school.database.pool.query('update lessons set room_id = $1 where class_id = $2', [
      roomId,
      online.id,
    ]);
    await expect(update).rejects.toMatchObject({ code: '23P01' });
  });

  test('that is too small only warns', async () => {
    const { id: roomId, name } = await addRoom({ capacity: 3 });
    expect((await school.addClass({ roomId })).effects.warnings).toEqual([expect.stringContaining(name)]);
  });

  test('is archived, not deleted, once it has been used', async () => {
    const [used, unused] = [await addRoom(), await addRoom()];
    const { id } = await school.addClass({ roomId: used.id });
    expect((await school.admin.delete(`/admin/rooms/${used.id}`)).status).toBe(409);
    await ok(school.admin.delete(`/admin/rooms/${unused.id}`));
    await ok(school.admin.patch(`/admin/rooms/${used.id}`, { isActive: false }));
    await ok(school.admin.post(`/admin/classes/${id}/cancel`, { reason: 'Other' }));
    expect((await school.admin.post(`/admin/classes/${id}/reactivate`)).body.detail).toBe(`${used.name} is archived`);
    expect((await tryClass({ roomId: used.id, day: 'Friday' })).body.errors).toHaveProperty('roomId');
    expect((await school.admin.post('/admin/rooms', { name: used.name.toUpperCase() })).body.errors).toHaveProperty(
      'name',
    );
  });

  test('has a week of its own, with every meeting', async () => {
    const { id: roomId, name } = await addRoom();
    const meetings = [
      { day: 'Monday', time: '5:15 PM' },
      { day: 'Sunday', time: '9:00 AM' },
    ];
    await school.addClass({ roomId, meetings, ...meetings[0] });
    const { items } = await ok(school.admin.get(`/admin/timetable/rooms?q=${name}`));
    expect(items).toMatchObject([{ roomId, classes: [{ meetings }] }]);
  });
});

test('a lesson changes room or goes online, keeps that when its class moves, and families see the place', async () => {
  const { school, admin, weekly, student, seat, act, mailsOf } = await runningClass();
  const [upstairs, hall, annex] = await Promise.all(
    ['Upstairs', 'Hall', 'Annex'].map((name) =>
      ok(admin.post('/admin/rooms', { name, address: `1 Sample Street, ${name}` })),
    ),
  );
  const moved = await mailsOf(() => ok(admin.patch(`/admin/classes/${weekly.id}`, { roomId: upstairs.id })));
  expect(moved.to(student)).toMatchObject([{ text: expect.stringContaining('1 Sample Street, Upstairs') }]);

  await school.addClass({ roomId: hall.id, firstDate: '2027-03-09', lastDate: '2027-03-09' });
  const second = await lessonOn(school, weekly.id, '2027-03-09');
  expect((await admin.post(`/admin/lessons/${second.id}/room`, { roomId: hall.id })).status).toBe(409);
  const { items } = await ok(admin.get(`/admin/lessons/${second.id}/rooms`));
  expect(items.filter(({ busyWith }) => busyWith).map(({ name }) => name)).toEqual(['Hall']);

  expect((await mailsOf(() => act('2027-03-09', 'room', { roomId: null }))).to(student)).toHaveLength(1);
  await act('2027-03-16', 'room', { roomId: hall.id });
  await act('2027-03-23', 'move', { date: '2027-03-24', time: '7:00 PM', roomId: upstairs.id });
  await ok(admin.patch(`/admin/classes/${weekly.id}`, { roomId: annex.id }));
  const places = (await lessonsOf(school, weekly.id)).slice(0, 5).map(({ roomName }) => roomName);
  expect(places).toEqual(['Annex', null, 'Hall', 'Annex', 'Annex']);
  const [first] = readCalendar(await ok(student.get(`/enrollments/${seat.id}/calendar.ics`)));
  expect(first.location).toContain('1 Sample Street, Annex');

  const closure = { name: 'Typhoon', firstDate: '2027-03-09', sparesOnline: true };
  expect((await ok(admin.post('/admin/closures', closure))).cancelled).toBe(1);
  expect((await lessonOn(school, weekly.id, '2027-03-09')).isCancelled).toBe(false);
  await act('2027-03-09', 'room', { roomId: annex.id });
  expect((await lessonOn(school, weekly.id, '2027-03-09')).roomName).toBe('Annex');
});
