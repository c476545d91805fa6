import { expect, it } from 'vitest';
import { PHONE } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { setUpSite } from './fixture.ts';
import { FAILED_REQUEST, Site } from './pages.ts';

const { school, visit, addCourse, mailedLink } = setUpSite();

const listOf = (course) => `/classes?class_type=${encodeURIComponent(course.name)}`;
const RESUME = {
  name: 'resume.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\n%%EOF\n'),
};

it('loses nothing of an application, and stores it once, through Privacy, a lost reply and a reload', async () => {
  const site = await visit({ expectedErrors: FAILED_REQUEST });
  const { keyboard } = site.page;
  const fullAnswer = `${'x'.repeat(297)}end`;
  // Not `loseReply`, because Playwright cannot pass an upload on.
  await site.page.addInitScript(() => {
    const send = window.fetch;
    window.fetch = (request) =>
      send(request).then((reply) => (window.losesReplies ? Promise.reject(new TypeError()) : reply));
  });
  await site.open('/apply');
  await site.fill({ 'First Name': 'Sample', 'Last Name': 'Applicant', 'Email Address': 'once@example.com' });
  await keyboard.press('Tab');
  await keyboard.type('91234567');
  await site.fill({ 'Teaching Style': 'Patient', 'Teaching Experience': fullAnswer });
  await keyboard.press('Control+Home');
  await keyboard.type('more');
  await site.choose('Cantonese', 'Adults', 'HSK');
  await site.pick('Monday at 9:00 AM');
  await site.page.locator('input[type=file]').setInputFiles(RESUME);
  await site.press('Privacy', site.page.getByRole('contentinfo'));
  await site.heading('What we collect');
  await site.page.goBack();
  await site.sees(RESUME.name);

  await site.page.evaluate(() => (window.losesReplies = true));
  await site.press('Submit Application');
  await site.expectAlerts('Failed to submit application. Please try again.');
  await site.page.reload();
  await site.page.locator('input[type=file]').setInputFiles(RESUME);
  await site.control('Submit Application').dblclick();
  await site.heading('Application Submitted!');
  expect((await ok(school.admin.get('/admin/applications'))).items).toMatchObject([
    { phoneNumber: '+85291234567', teachingExperience: fullAnswer, availability: ['Monday-9:00 AM'] },
  ]);
});

it('keeps quiz answers through Back and into the account, and finishes a sign-up and a last seat whose replies were lost', async () => {
  const course = await addCourse();
  await school.addClass({ classTypeId: course.id, totalSpots: 1 });
  const site = await visit({ ...PHONE, expectedErrors: FAILED_REQUEST });
  await site.open('/classes');
  await site.choose('Multilingual');
  await site.press('Next');
  await site.choose('Mandarin');
  await site.page.goBack();
  await expect.poll(() => site.field('Multilingual').isChecked()).toBe(true);
  await site.page.goForward();
  await site.page.reload();
  await site.press('Next');
  await site.choose('General learning');
  await site.press('Find My Classes');
  await site.sees('Fits your goal: General learning');

  await site.press('Join Class', site.card(course.name));
  await site.press('Register');
  await site.fillRegistration('lost@example.com');
  await site.loseReply('**/api/auth/register');
  await site.press('Register');
  await site.expectAlerts('Registration failed. Please try again.');
  await site.page.context().clearCookies();
  await site.press('Register');

  await site.loseReply('**/api/classes/*/enrollments');
  await site.press('Confirm and Join');
  await site.sees('Sample Parent has a booking for this class.');
  await site.check('reply-lost');
  await site.press('See the Booking');
  await site.heading("You're in!");
  const { prefs } = await ok((await school.visitor().logIn('lost@example.com')).get('/me'));
  expect(prefs.quiz).toEqual({ background: 'multilingual', language: 'mandarin', goals: ['general'] });

  for (const [filter, shown] of [
    ['Mandarin', []],
    ['exam_prep', ['Exam preparation']],
  ]) {
    await site.open(`/classes?class_type=${filter}`, 'Browse All Classes');
    const filters = site.page.getByRole('group', { name: 'Filter classes' }).getByRole('button');
    expect(await filters.allInnerTexts()).toEqual(['All', 'Mandarin', 'Cantonese', ...shown]);
  }
});

it('shows the picker while the heatmap hangs, and resumes in the tab that a reset link opens', async () => {
  const { email } = await school.student();
  const first = await visit({ expectedErrors: FAILED_REQUEST });
  await first.page.route('**/heatmap', () => {});
  await first.open(`/start/${school.cantonese}`);
  await first.pick('Monday at 4:00 PM', 'Monday at 4:30 PM');
  await first.press('Submit Availability');
  await first.press('Log in');
  await first.press('Forgot your password?');
  await first.heading('Reset Your Password');
  await first.fill({ 'Email Address': email });
  await first.press('Send Link');
  await first.sees('a link is on its way');
  const link = await mailedLink(email, '/reset-password');

  for (let count = 0; count < 4; count++) await ok(school.visitor().post('/auth/forgot-password', { email }));
  await first.press('Send Link');
  await first.expectAlerts('Too many attempts. Please try again in 60 minutes.');

  const second = new Site(await first.page.context().newPage());
  await second.open(link);
  await second.fill({ Password: 'a quite different kettle', 'Confirm Password': 'a quite different kettle' });
  await second.press('Set Password');
  await second.heading('Submit Your Availability');
  await second.sees('4:00 PM – 5:00 PM');
});

it('tells of a clash on a waitlist, keeps an offer that came to a stale page, and says when it has expired', async () => {
  const course = await addCourse();
  const [student, other] = await school.students(2);
  const { id } = await school.addClass({ classTypeId: course.id, day: 'Friday', totalSpots: 1 });
  const lastSeat = await other.join(id);
  const clashing = await student.join((await school.addClass({ classTypeId: school.cantonese, day: 'Friday' })).id);
  const site = await visit({ ...PHONE, as: student, expectedErrors: FAILED_REQUEST });
  await site.open(listOf(course));
  await site.press('Join Waitlist');
  await site.heading('Confirm Your Class');
  await site.press('Join Waitlist');
  await site.sees('has Cantonese on Friday at 7:00 PM, which overlaps this class');
  expect(await site.page.getByText('We will email you').count()).toBe(0);
  await site.press('My Classes');
  await site.sees('get no offer until they leave that class', site.section('Waitlists'));

  await site.press('Leave Waitlist');
  for (const [who, seat] of [
    [student, clashing],
    [other, lastSeat],
  ])
    await ok(who.delete(`/enrollments/${seat.id}`));
  await site.press('Leave Waitlist', site.dialog);
  await site.sees('This place has changed since the page was opened');
  await site.heading('Offers');

  await school.travel(3 * 24 * 60 * 60_000);
  await site.open('/my-classes', 'No classes at present');
  await site.sees(`The offer to ${student.name} expired on`);
  await site.check('offer-expired');
});
