import { describe, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { MONDAY, WEDNESDAY } from '../support/forming.ts';
import { applicationForm } from '../support/resumes.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false });

const tutorAt = (id: string) => ok(school.admin.get(`/admin/tutors/${id}`));
const search = async (q: string) => (await ok(school.admin.get(`/admin/tutors?q=${encodeURIComponent(q)}`))).items;

test('a tutor is found however the name is ordered or written, also after a rename', async () => {
  const { id } = await school.addTutor({ name: 'Fong Hoi Yee' });
  expect(await search('hoi-yee fong')).toMatchObject([{ id }]);
  await ok(school.admin.patch(`/admin/tutors/${id}`, { name: '羅曉嵐' }));
  expect([await search('罗晓岚'), await search('fong')]).toMatchObject([[{ id }], []]);
});

test('changing a tutor warns of each class that it affects, in a preview and once', async () => {
  const { id } = await school.addTutor({ name: 'Ms Sample', availability: MONDAY });
  await school.addClass({ day: 'Monday', tutorId: id });
  const preview = async (changes: object, language = 'en') => {
    const path = `/admin/tutors/${id}?dryRun=true`;
    return (await ok(school.admin.send('PATCH', path, changes, { 'Hoiban-Language': language }))).warnings;
  };
  const about = 'Mandarin, Monday 7:00 PM:';
  expect(await preview({ isActive: false })).toEqual([`${about} Ms Sample is no longer teaching`]);
  expect(await preview({ languages: ['cantonese'] })).toEqual([`${about} Ms Sample does not teach Mandarin`]);
  expect(await preview({ availability: WEDNESDAY })).toEqual([`${about} Monday 7:00 PM is outside Ms Sample’s hours`]);
  expect(await preview({ maxClasses: 0 })).toEqual(['Ms Sample would have 1 weekly class, over their limit of 0']);
  expect(await preview({ isActive: false }, 'zh-Hant')).toEqual(['Mandarin（星期一晚上7:00）：Ms Sample已停止任教']);
  expect(await tutorAt(id)).toMatchObject({ isActive: true, version: 1 });

  await ok(school.admin.patch(`/admin/tutors/${id}`, { isActive: false }));
  expect(await preview({ name: 'Mrs Sample' })).toEqual([]);
});

describe('an application from someone who already teaches', () => {
  async function apply(fields: object) {
    const { id } = await ok(school.visitor().post('/applications', applicationForm(fields)));
    return ok(school.admin.get(`/admin/applications/${id}`));
  }
  const accept = (id: string, more?: object) =>
    ok(school.admin.patch(`/admin/applications/${id}`, { status: 'accepted', ...more }));

  test('is linked to that tutor, who keeps what they had', async () => {
    const tutor = await school.addTutor({
      name: 'Miss Ho',
      email: 'ho@example.com',
      languages: ['cantonese'],
      availability: WEDNESDAY,
    });
    const application = await apply({ email: 'Ho@Example.com', subjects: ['Mandarin'], availability: MONDAY });
    expect(application.likelyTutor).toEqual({ id: tutor.id, name: 'Miss Ho' });
    expect(await accept(application.id)).toMatchObject({ tutorId: tutor.id });
    expect(await search('ho@example.com')).toMatchObject([
      { name: 'Miss Ho', languages: ['cantonese', 'mandarin'], availability: [...MONDAY, ...WEDNESDAY] },
    ]);
  });

  test('is matched by name to an imported tutor, unless staff say that it is a namesake', async () => {
    const { id } = await school.addTutor({ name: 'Kwok Mei Ling' });
    const name = { firstName: 'Mei Ling', lastName: 'Kwok' };
    const namesake = await apply({ ...name, email: 'other.kwok@example.com', phoneNumber: '+85261110000' });
    expect((await accept(namesake.id, { tutorId: null })).tutorId).not.toBe(id);
    await accept((await apply({ ...name, email: 'kwok@example.com' })).id);
    expect(await tutorAt(id)).toMatchObject({ email: 'kwok@example.com' });
  });
});

describe('merging two tutors', () => {
  const merge = (id: string, duplicateId: string, query = '') =>
    school.admin.post(`/admin/tutors/${id}/merge${query}`, { duplicateId });

  test('keeps every detail of both, after a preview that changes nothing', async () => {
    const kept = await school.addTutor({ name: 'Mr Yip', email: 'yip@example.com', notes: 'Prefers mornings' });
    const fields = { firstName: 'Ka Ho', lastName: 'Yip', email: 'kaho@example.com', availability: MONDAY };
    const { id } = await ok(school.visitor().post('/applications', applicationForm(fields)));
    const { tutorId: duplicateId } = await ok(school.admin.patch(`/admin/applications/${id}`, { status: 'accepted' }));
    const duplicate = await tutorAt(duplicateId);

    const preview = await ok(merge(kept.id, duplicateId, '?dryRun=true'));
    expect([await tutorAt(kept.id), await tutorAt(duplicateId)]).toEqual([kept, duplicate]);
    expect(await ok(merge(kept.id, duplicateId))).toEqual(preview);
    expect(await tutorAt(kept.id)).toMatchObject({
      phone: duplicate.phone,
      availability: MONDAY,
      notes: 'Prefers mornings\nKa Ho Yip, kaho@example.com',
    });
    expect(await ok(school.admin.get(`/admin/applications/${id}`))).toMatchObject({ tutorId: kept.id });
    expect([(await merge(kept.id, duplicateId)).status, (await merge(kept.id, kept.id)).status]).toEqual([404, 400]);
  });
});
