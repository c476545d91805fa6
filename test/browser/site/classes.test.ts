import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { PHONE } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { setUpSite } from './fixture.ts';
import { FAILED_REQUEST, SCREENS } from './pages.ts';

const { school, visit, addCourse } = setUpSite({ workers: false });

const listOf = (course) => `/classes?class_type=${encodeURIComponent(course.name)}`;
const cardNames = (site) => site.page.getByRole('article').evaluateAll((cards) => cards.map((card) => card.ariaLabel));

describe.each(SCREENS)('at $width px', ({ width, device }) => {
  it('lists a week in order of time, with every state of a class', async () => {
    const course = await addCourse();
    const add = (fields) => school.addClass({ classTypeId: course.id, day: 'Monday', ...fields });
    await add({ time: '1:00 PM', track: 'hsk:3:primary', feeNote: 'HK$200 a lesson', lastDate: '2027-06-28' });
    await (await school.student()).join((await add({ time: '10:00 AM', totalSpots: 1 })).id);
    await add({ time: '8:00 AM', totalSpots: 1 });
    const cancelled = await add({ day: 'Sunday' });
    await ok(school.admin.post(`/admin/classes/${cancelled.id}/cancel`, { reason: 'Other' }));

    const site = await visit(device);
    await site.open(listOf(course), 'Sunday');
    expect((await cardNames(site)).map((name) => name.split(', ')[1])).toEqual([
      'Monday at 8:00 AM',
      'Monday at 10:00 AM',
      'Monday at 1:00 PM',
      'Sunday at 7:00 PM',
    ]);
    await site.sees('1 spot left', site.card('8:00 AM'));
    await site.sees('Join Waitlist', site.card('10:00 AM'));
    await site.sees('Cancelled', site.card('Sunday'));
    await site.check('classes');
  });

  it('recommends classes after the quiz, with reasons, and reopens it for editing', async () => {
    const fields = { language: 'cantonese', category: 'business', suitableBackgrounds: ['english_speaker'] };
    await school.addClass({ classTypeId: school.cantonese });
    await school.addClass({ classTypeId: (await addCourse(fields)).id });

    const site = await visit(device);
    await site.open('/classes', 'Join a Group Class');
    expect(await site.control('Next').isDisabled()).toBe(true);
    await site.check('quiz');
    for (const answer of ['English speaker', 'Cantonese']) {
      await site.choose(answer);
      await site.press('Next');
    }
    await site.choose('Business');
    await site.press('Find My Classes');

    await site.heading('Your Recommended Classes');
    const cards = await site.page.getByRole('article').allInnerTexts();
    expect(cards[0]).toMatch(/Perfect Match.*Teaches Cantonese.*Business.*language background/s);
    expect(cards.at(-1)).toContain('Good Match');
    expect(cards.every((card) => card.includes('Teaches Cantonese'))).toBe(true);
    await site.check('recommended');

    await site.press('Edit');
    expect(await site.field('English speaker').isChecked()).toBe(true);
    await site.press('Skip');
    await site.heading('Browse All Classes');
  });

  it('brings a visitor back to the class after registering, adds it to calendars, and leaves', async () => {
    const course = await addCourse({ name: `HSK 3 & 4 𨋢 ${width}` });
    await school.addClass({ classTypeId: course.id });
    const site = await visit(device);
    await site.open(listOf(course));
    await site.press('Join Class');
    await site.sees('Please log in to continue with your class registration');
    await site.check('login');
    await site.press('Register');
    await site.sees('Please create an account to continue with your class registration');
    await site.fillRegistration(`joiner${width}@example.com`);
    await site.check('register');
    await site.press('Register');

    await site.sees('5 spots left');
    await site.check('confirmation');
    await site.press('Confirm and Join');
    await site.heading("You're in!");
    await site.page.reload();
    await site.sees('Tue 2 March, 7:00 PM');
    await site.check('success');

    const paramsOf = async (name) => new URL((await site.control(name).getAttribute('href'))!).searchParams;
    const [google, outlook] = [await paramsOf('Google Calendar'), await paramsOf('Outlook')];
    expect(google.get('text')).toContain(course.name);
    expect(google.get('dates')).toBe('20270302T110000Z/20270302T120000Z');
    expect(outlook.get('subject')).toContain(course.name);
    expect(new Date(outlook.get('startdt')!)).toEqual(new Date('2027-03-02T11:00Z'));
    const [download] = await Promise.all([site.page.waitForEvent('download'), site.press('Download .ics')]);
    expect(await readFile(await download.path(), 'utf8')).toContain('DTSTART:20270302T110000Z');

    await site.pressAndConfirm('Leave This Class');
    await site.sees('You have successfully left the class.');
    await site.sees('Hello, Sample Parent');
    await site.page.goBack();
    expect(await site.page.getByText("You're in!").count()).toBe(0);
  });

  it('takes free times from the class list, for a child added on the way', async () => {
    const parent = await school.student();
    const site = await visit({ ...device, as: parent });
    await site.open('/classes?skip_wizard=true');
    await site.press('Set Availability for Mandarin');
    await site.heading('Select Your Availability for a Mandarin Class');
    await site.press('Submit Availability');
    await site.expectAlerts('Please select at least one time slot');
    await site.pick('Monday at 5:00 PM');
    await site.press('Submit Availability');

    await site.press('Booking for a child?');
    await site.fill({ "Learner's Name": 'Sample Child' });
    await site.choose('Primary');
    await site.check('add-child');
    await site.press('Save');
    await site.sees('Who is this for?');
    await site.choose('HSK Test Preparation', 'HSK 1');
    await site.check('confirmation-availability');
    await site.press('Submit for Sample Child');
    await site.heading('Availability Submitted');
    expect(site.path).toBe('/success');
    expect((await ok(parent.get('/me/availability'))).items).toMatchObject([
      { learnerName: 'Sample Child', track: 'hsk:1:primary' },
    ]);
  });
});

it('offers the waitlist in place when the last seat goes, keeping what was typed', async () => {
  const course = await addCourse();
  const { id } = await school.addClass({ classTypeId: course.id, totalSpots: 1 });
  const [slow, quick] = await school.students(2);
  const site = await visit({ ...PHONE, as: slow, expectedErrors: FAILED_REQUEST });
  await site.open(listOf(course));
  await site.press('Join Class');
  await site.fill({ 'Phone Number': '6123 4567' });
  await quick.join(id);

  await site.press('Confirm and Join');
  await site.expectAlerts('This class is full');
  expect(await site.field('Phone Number').inputValue()).toBe('6123 4567');
  await site.check('last-seat');
  await site.press('Join Waitlist');
  await site.heading("You're on the waitlist");
  await site.check('waitlisted');

  await site.open(listOf(course));
  await site.sees('No. 1 on the waitlist');
  await site.pressAndConfirm('Leave Waitlist');
  expect(await slow.enrollments()).toMatchObject([{ status: 'left' }]);
});

it('shows a failed list as an error, never as an empty week, and a failed leave in its dialog', async () => {
  const course = await addCourse();
  const student = await school.student();
  const site = await visit({ ...PHONE, as: student, expectedErrors: FAILED_REQUEST });
  await site.open(listOf(course), 'No classes here yet');
  await site.check('classes-empty');

  await student.join((await school.addClass({ classTypeId: course.id })).id);
  const mend = await site.failRequests('**/api/classes?*');
  await site.page.reload();
  await site.expectAlerts('Failed to load classes. Please try again.');
  await site.check('classes-failed');
  await mend();
  await site.press('Try Again');

  await site.failRequests('**/api/enrollments/*');
  await site.press('Leave Class');
  await site.press('Leave Class', site.dialog);
  await site.expectAlerts('Failed to leave class. Please try again.');
});

it('sends pages that need an earlier step back to the class list', async () => {
  const site = await visit({ as: await school.student() });
  for (const path of ['/confirmation', '/success', '/home', '/login']) {
    await site.open(path);
    await site.page.waitForURL('/classes');
  }
  await site.open('/availability', 'Course Selection Required');
  await site.expectAlerts('No course selected');
});
