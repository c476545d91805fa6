import { expect, it } from 'vitest';
import { expectNoSidewaysScroll, PHONE } from '../../support/browser.ts';
import { ok, PASSWORD } from '../../support/client.ts';
import { setUpSite } from './fixture.ts';
import { FAILED_REQUEST } from './pages.ts';

const { school, visit, addCourse, waitFor } = setUpSite();

const listOf = (course) => `/classes?class_type=${encodeURIComponent(course.name)}`;
const addChild = (parent, name, ageBand = 'kindergarten') => ok(parent.post('/me/learners', { name, ageBand }));
const requestsOf = async (client) => (await ok(client.get('/me/availability'))).items;
const accountOf = (client) => ok(client.get('/me'));

it('books for the child that a parent means, queries another age, and never renames the parent by mistake', async () => {
  const course = await addCourse();
  const { id } = await school.addClass({ classTypeId: course.id, track: 'conversational:kindergarten' });
  const parent = await school.student();
  await parent.join(id, { learnerId: (await addChild(parent, 'First Twin')).id });
  await addChild(parent, 'Second Twin');
  const site = await visit({ ...PHONE, viewport: { width: 320, height: 640 }, as: parent });
  await site.open(listOf(course));
  await site.press('Join for Another Learner');
  await site.control('Confirm and Join for Second Twin').waitFor();
  await site.press('Back');
  await site.page.waitForURL(/class_type/);
  await site.press('Join for Another Learner');

  await site.choose(parent.name);
  await site.page.reload();
  await site.press(`Confirm and Join for ${parent.name}`);
  await site.expectAlerts('Please confirm this, or choose or add the learner that you mean');

  const name = 'Sample'.repeat(12);
  await site.fill({ 'Full Name': name });
  await site.check('other-age');
  await site.press(`Add ${name} as a Child`);
  await site.choose('Kindergarten');
  await site.control('Save').dblclick();
  await site.control(`Confirm and Join for ${name}`).dblclick();
  await site.sees(`${name} has a spot in this class.`);
  await expectNoSidewaysScroll(site.page);
  for (const path of ['/my-classes', '/account', listOf(course)]) {
    await site.open(path);
    await site.sees(name);
    await expectNoSidewaysScroll(site.page);
  }

  expect((await accountOf(parent)).learners.map((one) => one.name).sort()).toEqual(
    [parent.name, 'First Twin', 'Second Twin', name].sort(),
  );
  expect((await parent.enrollments()).map((one) => one.learnerName).sort()).toEqual(['First Twin', name]);
});

it('moves an edited request, also in an archived course, says when nothing changed, and warns before a removal', async () => {
  const course = await addCourse();
  const parent = await school.student();
  await addChild(parent, 'Sample Child', 'primary');
  await waitFor(parent, course.id, ['Monday-4:00 PM', 'Monday-4:30 PM', 'Monday-7:00 PM']);
  await ok(school.admin.patch(`/admin/class-types/${course.id}`, { isActive: false }));
  const site = await visit({ as: parent, timezoneId: 'Europe/London' });
  await site.open(`/start/${course.id}`);
  await site.expectAlerts('This course is not taking new requests');

  await site.open('/my-classes');
  await site.sees('Course on hold');
  await site.sees('Monday at 8:00 AM – 9:00 AM your time');
  await site.sees('Monday at 11:00 AM your time');
  await site.check('request-abroad');
  await site.press('Edit');
  await site.press('Back');
  await site.heading('My Classes');
  await site.press('Edit');
  await site.press('Submit Availability');
  await site.press(`Submit for ${parent.name}`);
  await site.sees('nothing has changed and no new email is sent');

  await site.press('My Classes');
  await site.press('Edit');
  await site.press('Submit Availability');
  await site.choose('Sample Child');
  await site.sees(`This moves the request from ${parent.name} to Sample Child`);
  await site.press('Submit for Sample Child');
  await site.heading('Availability Submitted');
  expect(await requestsOf(parent)).toMatchObject([{ learnerName: 'Sample Child' }]);

  await site.open('/account');
  await site.press('Remove');
  await site.sees(`Their request for ${course.name} will be withdrawn.`, site.dialog);
});

it('saves only what was changed, for the account on show, and tells the truth about a new address', async () => {
  const [parent, other] = await school.students(2);
  const site = await visit({ as: parent, expectedErrors: FAILED_REQUEST });
  const [profile, address] = [site.section('Profile'), site.section('Email Address')];
  await site.open('/account');
  await site.press('Edit', site.section('Learners'));
  await site.fill({ "Learner's Name": 'Renamed Here' });
  await site.press('Save', site.dialog);
  await expect.poll(() => site.field('Full Name').inputValue()).toBe('Renamed Here');
  await ok(parent.patch('/me', { name: 'Renamed Elsewhere' }));
  await site.fill({ 'Phone Number': '6123 4567' });
  await site.press('Save', profile);
  await site.sees('Saved.', profile);
  expect(await accountOf(parent)).toMatchObject({ name: 'Renamed Elsewhere', phone: '+85261234567' });

  await site.page.getByText('Change your email address').click();
  const askFor = async (email) => {
    await site.fill({ 'New Email Address': email, 'Current Password': PASSWORD }, address);
    await site.press('Send Confirmation Link');
  };
  await askFor(parent.email.toUpperCase());
  await site.expectAlerts('This is your address already');
  await askFor('called-off@example.com');
  await site.press('Keep My Present Address');
  await site.sees('Your address stays as it is.');
  expect((await accountOf(parent)).pendingEmail).toBeNull();

  await askFor('overtaken@example.com');
  await site.sees('Changing your password calls off the move to overtaken@example.com');
  const password = 'a quite different kettle';
  await site.fill(
    { 'Current Password': PASSWORD, 'New Password': password, 'Confirm Password': password },
    site.section('Password'),
  );
  await site.press('Change Password');
  await site.sees('Your password is changed');
  await expect.poll(() => address.innerText()).not.toMatch(/overtaken|will change/);

  await site.fill({ 'Full Name': 'Meant for the Parent' });
  await site.page.request.post('/api/auth/login', { data: { email: other.email, password: PASSWORD } });
  await site.press('Save', profile);
  await site.sees(`${other.name} has logged in from another tab`);
  expect(await site.field('Full Name').inputValue()).toBe(other.name);
  expect((await accountOf(other)).name).toBe(other.name);
});

it('writes and reports mail in the language in use, and shows a refused confirmation of a booking', async () => {
  const course = await addCourse();
  await school.addClass({ classTypeId: course.id });
  const student = await school.student({ prefs: { language: 'en' } });
  await school.settle();
  const site = await visit(PHONE);
  await site.open(listOf(course));
  await site.field('Language').selectOption('zh-Hant');
  await site.press('報名');
  await site.fill({ 電郵地址: student.email, 密碼: PASSWORD });
  await site.press('登入');
  school.mailbox.refuse = (recipient) => (recipient === student.email ? 550 : undefined);
  await site.press('確認並報名');
  await site.sees('你的報名仍然有效');
  await site.sees(/^電郵伺服器/);
  await site.check('zh-booking-unconfirmed');

  school.mailbox.refuse = () => undefined;
  await site.press('重試');
  await site.sees(`確認電郵已發送至 ${student.email}`);
  expect(school.mailbox.to(student.email).at(-1)!.text).toContain('星期二');

  await site.open('/account');
  await site.field('慣用語言').selectOption('en');
  await site.press('儲存', site.section('提醒及電郵'));
  await site.sees('Saved.', site.section('Reminders and Email'));
});

it("joins an unlisted class by its link, and asks for one of the school's own levels at the same hour as a sibling", async () => {
  const course = await addCourse();
  const { track } = await ok(
    school.admin.post(`/admin/class-types/${course.id}/levels`, { name: 'P3', ageBands: ['primary'] }),
  );
  const room = await ok(school.admin.post('/admin/rooms', { name: 'Upstairs', address: '1 Sample Street' }));
  const meetings = [
    { day: 'Tuesday', time: '7:00 PM' },
    { day: 'Sunday', time: '9:15 AM' },
  ];
  const { id } = await school.addClass({
    classTypeId: course.id,
    track,
    meetings,
    roomId: room.id,
    visibility: 'unlisted',
  });
  const parent = await school.student();
  await addChild(parent, 'Sample Younger');
  await addChild(parent, 'Sample Elder', 'primary');
  const site = await visit({ ...PHONE, as: parent });
  await site.open(`/classes/${id}`);
  await site.sees('Sunday at 9:15 AM');
  await site.check('class-page');
  await site.press('Join Class');
  await site.press('Confirm and Join for Sample Elder');
  await site.sees('Sample Elder has a spot in this class.');
  await site.sees('Upstairs · 1 Sample Street');

  await site.open(`/start/${course.id}`);
  await site.pick('Monday at 4:00 PM');
  await site.choose('If needed');
  await site.pick('Monday at 6:00 PM');
  await site.press('Submit Availability');
  await site.choose('Sample Elder');
  await site.page.getByRole('radio', { name: 'P3 Primary' }).check();
  await site.page.getByText('Put my children in classes at the same hour').click();
  await site.press('Submit for Sample Elder');
  await site.sees('Availability Submitted');
  expect(await requestsOf(parent)).toMatchObject([{ track, ifNeeded: ['Monday-6:00 PM'], withSiblings: true }]);
});
