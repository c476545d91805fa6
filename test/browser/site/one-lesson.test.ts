import { expect, test } from 'vitest';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { book, leave, makeUpSchool, registerOf, statusesOf, tutorWithLogin } from '../../support/guests.ts';
import { hk } from '../../support/lessons.ts';
import { Site } from './pages.ts';

const openPage = useBrowser();

test('on a phone, a family reports leave from its reminder, spends the credit and gives the seat back', async () => {
  const { school, member, seat, own, other } = await makeUpSchool();
  const site = new Site(await openPage(school, { ...PHONE, as: member }));
  const scripts: string[] = [];
  site.page.on('request', (request) => scripts.push(request.url()));
  await site.open(`/my-classes?leave=${own[0].id}&seat=${seat.id}`);
  await site.sees('This earns a make-up credit', site.dialog);
  await site.check('leave');
  expect(await statusesOf(member)).toEqual([]);
  await site.press('Report Leave', site.dialog);

  await site.press('Book a Make-up');
  await site.dialog.getByLabel('Thu 11 March').check();
  await site.check('make-up');
  await site.press('Book a Make-up', site.dialog);
  await site.sees('Thu 11 March', site.section('Make-ups and Trials'));
  expect(await registerOf(school, other[1])).toMatchObject([{ guestKind: 'makeup' }]);
  await site.check('my-classes-with-guest');

  await site.pressAndConfirm('Cancel Booking');
  await site.pressAndConfirm('Take Back Leave');
  expect(await statusesOf(member)).toEqual(['revoked']);
  expect(scripts.filter((url) => /teach/i.test(url))).toEqual([]);
});

test('on a phone, a visitor books a trial from a card, registering on the way, and joins afterwards in one step', async () => {
  const { school, thursday } = await makeUpSchool();
  const site = new Site(await openPage(school, PHONE));
  await site.open('/classes?skip_wizard=true');
  await site.press('Book a Trial');
  await site.fillRegistration('visitor@example.com');
  await site.press('Register');
  await site.heading('Book a Trial');
  await site.check('trial');
  await site.press('Book the Trial');
  await site.sees('The trial is booked.');

  await school.travel(hk('2027-03-05 10:00'));
  await site.page.clock.setSystemTime(school.clock.now());
  await site.open('/my-classes');
  await site.press('Join Class', site.section('Make-ups and Trials'));
  await site.heading('Your Classes');
  expect((await ok(school.admin.get(`/classes/${thursday.id}`))).currentEnrollment).toBe(1);
});

test('on a phone, a tutor marks everyone present in two taps, writes a note, asks for cover and gives free times', async () => {
  const { school, admin, tuesday, member, own } = await makeUpSchool();
  const tutor = await tutorWithLogin(school, 'tutor@example.com');
  await ok(admin.patch(`/admin/classes/${tuesday.id}`, { tutorId: tutor.id, totalSpots: 3, allowsTrials: true }));
  const [classmate, visitor] = await school.students(2);
  await classmate.join(tuesday.id);
  await ok(admin.patch(`/admin/students/${classmate.learnerId}`, { alert: 'Made up: nuts' }));
  await ok(leave(member, own[0]));
  await ok(book(visitor, own[0], 'trial'));
  await school.travel(hk('2027-03-02 19:05'));

  const site = new Site(await openPage(school, PHONE));
  await site.open('/login');
  await site.logIn(tutor.email);
  await site.sees('1 guest · 1 on leave');
  await site.check('teach');
  await site.section('Today').getByRole('link').click();
  await site.press('Everyone Present');
  await site.sees('The register is taken.');
  expect((await registerOf(school, own[0])).map(({ status }) => status)).toEqual(['excused', 'present', 'present']);
  await site.sees('Made up: nuts');
  await site.fill({ 'Lesson note': 'Page 12.' });
  await site.page.getByLabel('Families can read it').check();
  await site.press('Save');
  await site.sees('Saved.');
  await site.check('teach-lesson');
  expect((await ok(member.get('/me/attendance'))).items).toMatchObject([{ sharedNote: 'Page 12.' }]);

  await site.open(`/teach/lessons/${own[1].id}`);
  await site.sees('Page 12.', site.section('Recent notes'));
  await site.page.locator('summary', { hasText: 'Ask for Cover' }).click();
  await site.press('Ask for Cover');
  await site.heading('Cover asked for');

  await site.open('/teach/times');
  await site.pick('Monday at 4:00 PM');
  await site.press('Save');
  await site.sees('Saved.');
  expect((await ok(tutor.client.get('/teach/me'))).availability).toEqual(['Monday-4:00 PM']);
  await school.travel(hk('2027-03-02 21:00'));
  await site.press('Hours');
  await site.heading('1 lesson, 1 hour');
  await site.check('teach-hours');
});
