import { expect, test } from 'vitest';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { makeUpSchool, registerOf, tutorWithLogin } from '../../support/guests.ts';
import { hk } from '../../support/lessons.ts';
import { complete, expectUsable, line, panel, press, see } from './screen.ts';

const openPage = useBrowser();

test('on a phone, the desk records leave, a make-up and a trial for a caller in three clicks each, and finds cover', async () => {
  const { school, admin, thursday, member, other } = await makeUpSchool();
  const tutor = await tutorWithLogin(school, 'tutor@example.com');
  await school.addTutor({ name: 'Sample Substitute' });
  await ok(admin.patch(`/admin/classes/${thursday.id}`, { tutorId: tutor.id, totalSpots: 2 }));
  await ok(tutor.client.post(`/teach/lessons/${other[1].id}/cover`, {}));
  const [visitor, desk] = [await school.student(), await school.desk()];
  const page = await openPage(school, { ...PHONE, as: desk });
  const firstLesson = () => page.getByRole('dialog').getByRole('radio').first().click();

  await page.goto(`/admin/students/${member.learnerId}`);
  await press(panel(page, 'Coming Lessons').getByRole('listitem').first(), 'Report Leave');
  await complete(page, 'Report Leave', 'This earns a make-up credit');
  await press(page, 'Book Make-up');
  await firstLesson();
  await complete(page, 'Book Make-up', 'This tells 1 family.');
  await see(panel(page, 'Make-up Credits'), 'Spent');
  await expectUsable(page);

  await page.goto(`/admin/students/${visitor.learnerId}`);
  await press(page, 'Book Trial');
  await firstLesson();
  await complete(page, 'Book Trial', 'This tells 1 family.');
  expect((await registerOf(school, other[0])).map(({ guestKind }) => guestKind)).toEqual(['makeup', 'trial']);

  await school.travel(hk('2027-03-04 12:00'));
  await page.clock.setSystemTime(school.clock.now());
  await page.goto('/admin/today');
  await see(line(panel(page, 'Guests today'), visitor.name), 'Trial');
  await see(panel(page, 'Cover needed'), 'Free then: Sample Substitute');
  await expectUsable(page);
  await press(page, 'Choose Tutor');
  await firstLesson();
  await complete(page, 'Change tutor', 'This tells');
  await panel(page, 'Cover needed').waitFor({ state: 'detached' });

  await page.goto('/admin/trials');
  await see(page, visitor.name);
  await expectUsable(page);
});
