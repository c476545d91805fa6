import { describe, expect, test } from 'vitest';
import { ClassLifecycle } from '../../backend/src/classes/lifecycle/class-lifecycle.ts';
import { DAY } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false });
const edit = (id: string, changes: object) => school.admin.patch(`/admin/classes/${id}`, changes);
const addType = (fields: object) =>
  ok(school.admin.post('/admin/class-types', { name: 'Sample', language: 'mandarin', ...fields }));
const listed = async (query: string) => (await ok(school.visitor().get(`/classes?${query}`))).items;

describe('class types', () => {
  test('a new school has Mandarin and Cantonese, and no classes', async () => {
    const { items } = await ok(school.visitor().get('/class-types'));
    expect(items).toMatchObject([
      { name: 'Mandarin', language: 'mandarin', isActive: true, minSize: 3, maxSize: 5, needsTutor: false },
      { name: 'Cantonese', language: 'cantonese' },
    ]);
    expect(await ok(school.visitor().get('/classes'))).toEqual({ items: [], total: 0 });
  });

  test('need a name, and sizes in order', async () => {
    const refused = await school.admin.post('/admin/class-types', { name: ' ', language: 'mandarin' });
    expect(refused.body.errors).toEqual({ name: 'Class name is required' });
    expect((await school.admin.patch(`/admin/class-types/${school.mandarin}`, { minSize: 6 })).status).toBe(400);
  });

  test('archiving stops new classes only, and only an unused type can be deleted', async () => {
    const [used, unused] = [await addType({}), await addType({})];
    const { id: classId } = await school.addClass({ classTypeId: used.id });
    await ok(school.admin.patch(`/admin/class-types/${used.id}`, { isActive: false }));

    await expect(school.addClass({ classTypeId: used.id })).rejects.toThrow('class_type_archived');
    expect((await edit(classId, { classTypeId: used.id, totalSpots: 6 })).status).toBe(200);
    expect((await (await school.student()).join(classId)).status).toBe('enrolled');
    expect((await school.admin.delete(`/admin/class-types/${used.id}`)).body.code).toBe('class_type_in_use');
    await ok(school.admin.delete(`/admin/class-types/${unused.id}`));
    expect((await ok(school.visitor().get('/class-types'))).total).toBe(2);
  });
});

describe('the public list', () => {
  test('runs by day and time of day, pages, filters by category, and names no member', async () => {
    const type = await addType({ category: 'Business，exam_prep、conversation' });
    for (const [day, time] of [
      ['Sunday', '8:00 AM'],
      ['Monday', '1:00 PM'],
      ['Monday', '8:00 AM'],
      ['Monday', '10:00 AM'],
    ]) {
      await school.addClass({ classTypeId: type.id, day, time, meetingLink: 'https://example.com/private-room' });
    }
    const items = await listed('classType=exam_prep');
    expect(items.map(({ day, time }) => `${day} ${time}`)).toEqual([
      'Monday 8:00 AM',
      'Monday 10:00 AM',
      'Monday 1:00 PM',
      'Sunday 8:00 AM',
    ]);

    const member = await school.student();
    await member.join(items[1].id);
    const page = await school.visitor().get('/classes?classType=business&limit=1&offset=1');
    expect(page.body).toMatchObject({ total: 4, items: [{ id: items[1].id, currentEnrollment: 1 }] });
    expect(String(page.bytes)).not.toMatch(new RegExp(`${member.learnerId}|${member.name}|private-room`));
    expect(await ok(school.visitor().get('/classes?classType=business&offset=9'))).toEqual({ items: [], total: 4 });
  });
});

describe('making and editing', () => {
  test.each([
    [{ day: undefined }, { day: 'Please fill in all fields' }],
    [{ totalSpots: 21 }, { totalSpots: 'Total spots must be between 1 and 20' }],
    [{ totalSpots: 0 }, { totalSpots: 'Total spots must be between 1 and 20' }],
    [{ time: '11:05 PM' }, { time: expect.stringContaining('6:00 AM to 11:00 PM') }],
    [{ time: '5:12 PM' }, { time: expect.stringContaining('five') }],
    [{ track: 'cantonese:beginner:adult' }, { track: 'This is not a Mandarin level' }],
    [{ meetingLink: 'javascript:alert(1)' }, { meetingLink: 'Enter a link that starts with https://' }],
    [{ firstDate: '2027-05-01', lastDate: '2027-04-01' }, { lastDate: 'The last date is before the first date' }],
  ])('refuses %j', async (fields, errors) => {
    const body = { classTypeId: school.mandarin, day: 'Monday', time: '9:00 AM', totalSpots: 5, ...fields };
    expect((await school.admin.post('/admin/classes', body)).body).toMatchObject({ status: 400, errors });
  });

  test('capacity cannot go below the members', async () => {
    const { id } = await school.addClass();
    for (const student of await school.students(2)) await student.join(id);
    expect((await edit(id, { totalSpots: 1 })).body.errors).toEqual({
      totalSpots: 'Cannot reduce capacity below current enrollment (2 students)',
    });
    expect((await edit(id, { totalSpots: 2 })).body.status).toBe('full');
    expect((await listed('status=full')).map((item) => item.id)).toEqual([id]);
  });

  test('the second of two editors is told instead of overwriting the first', async () => {
    const { id, version } = await school.addClass();
    const answers = await Promise.all([edit(id, { version, totalSpots: 7 }), edit(id, { version, totalSpots: 8 })]);
    const [saved, refused] = answers.toSorted((a, b) => a.status - b.status);

    expect(refused.body.code).toBe('edit_conflict');
    expect((await ok(school.admin.get(`/admin/classes/${id}`))).totalSpots).toBe(saved.body.totalSpots);
  });

  test('a clash of the tutor or of a member is refused with the other class named', async () => {
    const { id: tutorId } = await school.addTutor();
    const evening = await school.addClass({ day: 'Friday', time: '6:00 PM', lessonMinutes: 90, tutorId });
    const other = await school.addClass({ classTypeId: school.cantonese, day: 'Friday', time: '7:30 PM', tutorId });
    const member = await school.student({ name: 'Sample Member' });
    await member.join(evening.id);
    await member.join(other.id);

    expect((await edit(other.id, { time: '7:00 PM' })).body.errors).toEqual({
      tutorId: 'Sample Tutor already teaches Mandarin on Friday at 6:00 PM',
    });
    expect((await edit(other.id, { time: '7:00 PM', tutorId: null })).body.errors).toEqual({
      time: 'Sample Member already has Mandarin on Friday at 6:00 PM',
    });
    expect(await ok(school.admin.get(`/admin/classes/${other.id}`))).toMatchObject({ time: '7:30 PM', tutorId });
  });
});

describe('ending', () => {
  test('a cancelled class cannot be edited, reopens empty, and is not deleted once someone has joined', async () => {
    const { id } = await school.addClass();
    const member = await school.student();
    await member.join(id);
    expect((await school.admin.post(`/admin/classes/${id}/cancel`, {})).body.errors).toEqual({
      reason: 'Please provide a reason for cancellation',
    });

    await ok(school.admin.post(`/admin/classes/${id}/cancel`, { reason: 'Instructor unavailable' }));
    expect((await edit(id, { totalSpots: 6 })).body.detail).toBe('Cannot edit cancelled classes');
    expect(await ok(school.admin.post(`/admin/classes/${id}/reactivate`))).toMatchObject({
      status: 'active',
      currentEnrollment: 0,
    });
    expect((await member.enrollments())[0].status).toBe('cancelled');
    expect((await school.admin.delete(`/admin/classes/${id}`)).body.code).toBe('class_in_use');

    const unused = await school.addClass();
    await ok(school.admin.delete(`/admin/classes/${unused.id}`));
    expect((await school.visitor().get(`/classes/${unused.id}`)).body.detail).toBe('Class not found');
  });

  test('a class completes when its last lesson ends, keeps its members, and leaves the list after two weeks', async () => {
    const { id } = await school.addClass({ lastDate: '2027-03-12' });
    const member = await school.student();
    await member.join(id);
    const statusAt = async (instant: string) => {
      school.clock.set(instant);
      await school.app.get(ClassLifecycle).completeFinished();
      return (await ok(member.get(`/classes/${id}`))).status;
    };

    expect(await statusAt('2027-03-09T19:59+08:00')).toBe('active');
    expect(await statusAt('2027-03-09T20:00+08:00')).toBe('completed');
    expect((await member.enrollments())[0].status).toBe('enrolled');
    expect(await listed('status=completed')).toHaveLength(1);
    school.clock.advance(14 * DAY);
    expect(await listed('status=completed')).toEqual([]);
  });
});
