import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { namesOf } from '../support/forming.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false });
const admit = (body) => school.admin.post('/admin/walk-ins', body);
const lookalikes = async (query) =>
  namesOf((await ok(school.admin.get(`/admin/walk-ins/lookalikes?${new URLSearchParams(query)}`))).items);

test('a parent with only a phone, their child and the seat are saved together or not at all', async () => {
  const single = await school.addClass({ totalSpots: 1 });
  const child = { childName: '陳小晴', ageBand: 'primary', alert: 'Nut allergy', classId: single.id };
  const seated = await ok(admit({ name: '陳太', phone: '6004 0100', ...child }));
  expect(await ok(school.admin.get(`/admin/students/${seated.learnerId}`))).toMatchObject({
    name: '陳小晴',
    accountName: '陳太',
    phone: '+85260040100',
    alert: 'Nut allergy',
    places: [{ classId: single.id, status: 'enrolled' }],
  });

  const late = { name: 'Sample Latecomer', phone: '6004 0101', classId: single.id };
  expect((await admit(late)).body.code).toBe('class_full');
  expect(await lookalikes({ phone: late.phone })).toEqual([]);
  expect(await ok(admit({ ...late, waitlist: true }))).toMatchObject({ name: late.name, status: 'waitlisted' });
});

test('a family that is known is offered first, and neither it nor its child is entered twice', async () => {
  const family = { name: 'Fong Hoi Yee', phone: '6004 0102', email: 'fong@example.com' };
  const first = await ok(admit({ ...family, childName: '葉子晴', ageBand: 'primary', alert: 'Asthma' }));
  const clues = [
    { phone: '+852 6004-0102' },
    { email: 'FONG@example.com' },
    { name: 'hoi yee fong' },
    { childName: '叶 子晴' },
  ];
  for (const clue of clues) expect(await lookalikes(clue)).toEqual(['Fong Hoi Yee', '葉子晴']);
  for (const clue of [{}, { phone: '6004' }, { name: 'Fong' }, { childName: '葉晴子' }])
    expect(await lookalikes(clue)).toEqual([]);

  const { id: classId } = await school.addClass({ day: 'Friday' });
  const again = { userId: first.userId, childName: '葉 子晴', ageBand: 'primary', alert: 'Nuts', classId };
  expect(await ok(admit(again))).toEqual({ ...first, status: 'enrolled' });
  expect(await ok(admit({ learnerId: first.learnerId, classId }))).toEqual({ ...first, status: 'enrolled' });
  expect((await ok(school.admin.get(`/admin/students/${first.learnerId}`))).alert).toBe('Asthma; Nuts');
  expect((await admit(family)).body.code).toBe('email_taken');
});

test('what is missing is named', async () => {
  expect((await admit({ name: ' ', phone: '', childName: 'Sample Child' })).body.errors).toEqual({
    name: 'Name is required',
    phone: 'Enter an email address or a phone number',
    ageBand: expect.any(String),
  });
});

test('several learners are seated in the order given, all or nothing', async () => {
  const learnerIds = (await school.students(3)).map(({ learnerId }) => learnerId);
  const { id } = await school.addClass({ totalSpots: 2 });
  const add = (waitlist) => school.admin.post(`/admin/classes/${id}/enrollments/batch`, { learnerIds, waitlist });
  expect((await add(false)).body.code).toBe('class_full');
  expect((await ok(add(true))).effects.places.map(({ before, after }) => [before, after])).toEqual([
    [null, 'enrolled'],
    [null, 'enrolled'],
    [null, 'waitlisted'],
  ]);
});
