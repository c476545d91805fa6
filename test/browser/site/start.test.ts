import { describe, expect, it } from 'vitest';
import { PHONE } from '../../support/browser.ts';
import { ok, PASSWORD } from '../../support/client.ts';
import { setUpSite } from './fixture.ts';
import { FAILED_REQUEST, SCREENS, Site } from './pages.ts';

const { school, visit, addCourse, waitFor } = setUpSite();

const requestsOf = async (client) => (await ok(client.get('/me/availability'))).items;

async function submitTimes(site: Site, courseId: string) {
  await site.open(`/start/${courseId}`);
  await site.pick('Monday at 4:00 PM', 'Monday at 4:30 PM');
  await site.press('Submit Availability');
}

describe.each(SCREENS)('at $width px', ({ width, device }) => {
  it('takes a visitor from the landing page to a stored request, through sign-up and reloads', async () => {
    await ok(school.admin.patch('/admin/settings', { privateTutorUrl: `${school.url}/trial` }));
    await waitFor(await school.student(), school.mandarin, ['Monday-4:00 PM', 'Monday-9:00 AM']);
    const email = `visitor${width}@example.com`;
    const landing = await visit(device);
    await landing.open('/no-such-page');
    await landing.heading('Two ways to begin');
    await landing.check('landing');
    await landing.press('Tell Us Your Free Times');
    await landing.heading('MANDARIN');
    expect(await landing.control('Book a Private Tutor').count()).toBe(2);
    await landing.check('chooser');

    const newTab = landing.page.context().waitForEvent('page');
    await landing.press('Join a Group Class', landing.card('Mandarin'));
    const site = new Site(await newTab);
    await site.pick('Monday at 4:00 PM', 'Monday at 4:30 PM');
    await site.check('picker');
    await site.press('Submit Availability');

    await site.heading('Tell us about yourself');
    await site.choose('School Exam Support', 'IB HL', 'Year 1');
    await site.press('Edit');
    await expect.poll(() => site.chosenSlots()).toEqual(['Monday at 4:00 PM', 'Monday at 4:30 PM']);
    await site.press('Submit Availability');
    await site.fillRegistration(email);
    await site.check('start-register');
    await site.press('Register');

    await site.heading('Submit Your Availability');
    await site.page.reload();
    await site.sees('4:00 PM – 5:00 PM');
    await site.check('start-confirmation');
    await site.press('Submit');

    await site.sees(`Confirmation email sent to ${email}`);
    await site.page.reload();
    await site.heading('Availability Submitted');
    await site.check('start-success');
    expect(await requestsOf(await school.visitor().logIn(email))).toMatchObject([
      { availabilities: ['Monday-4:00 PM', 'Monday-4:30 PM'], track: 'exam:IB HL:Year 1' },
    ]);
  });
});

it('runs in Traditional Chinese for a Hong Kong browser, and remembers a change of language', async () => {
  const site = await visit({ ...PHONE, locale: 'zh-HK' });
  await site.open(`/start/${school.cantonese}`, '立即安排你的課堂');
  await site.pick('星期一晚上7:00');
  await site.check('zh-picker');
  await site.press('提交空閒時間');
  await site.press('註冊');
  await site.expectAlerts('請選擇你的廣東話程度', '請輸入姓名', '請輸入電郵地址', '請輸入電話號碼', '請輸入密碼');
  await site.check('zh-register');

  await site.choose('初級');
  await site.fill({
    姓名: '示範學員',
    電郵地址: 'zh@example.com',
    電話號碼: '＋８５２ ９１２３４５６７',
    密碼: PASSWORD,
    確認密碼: PASSWORD,
  });
  await site.press('註冊');
  await site.press('提交');
  await site.sees('確認電郵已發送至 zh@example.com');
  await site.check('zh-success');
  expect(school.mailbox.to('zh@example.com').at(-1)!.text).toContain('廣東話');

  await site.field('語言').selectOption('zh-Hans');
  await site.heading('已提交空闲时间');
  await site.open('/', '小班学中文，时间由你定');
  expect(await site.page.locator('html').getAttribute('lang')).toBe('zh-Hans');
  await site.check('zh-landing');
});

it('checks the sign-up form in the stated words, and never reads 9123 4567 as +91', async () => {
  const site = await visit();
  await submitTimes(site, school.mandarin);
  await site.fillRegistration('forms@example.com');
  const refuses = async (values, ...messages) => {
    await site.fill(values);
    await site.press('Register');
    await site.expectAlerts(...messages);
  };

  await refuses({}, 'Please select your learning goal');
  await site.choose('School Exam Support', 'IB HL', 'Intensive', 'DSE');
  await refuses({}, 'Please select your year or phase');
  await site.choose('HSK Test Preparation');
  await refuses({}, 'Please select your HSK level');
  await site.choose('HSK 2');
  await refuses({ 'Phone Number': '9123 4567' }, 'Phone number must start with a country code (e.g., +852)');
  await refuses({ 'Phone Number': '+852 91' }, 'Phone number must be between 8-15 digits (including country code)');
  await refuses({ 'Phone Number': '+852 9123 456x' }, 'Phone number can only contain numbers after the + sign');
  await site.field('Phone Number').clear();
  expect(await site.field('Phone Number').inputValue()).toBe('+852');
  await site.expectAlerts();
});

it('keeps the draft through logging in, and the form through a failed save', async () => {
  const student = await school.student();
  const site = await visit({ ...PHONE, expectedErrors: FAILED_REQUEST });
  await submitTimes(site, school.cantonese);
  await site.press('Log in');
  await site.heading('Log In');
  await site.check('start-login');
  await site.logIn(student.email);

  await site.choose('Advanced');
  await site.fill({ 'Full Name': ' ' });
  await site.press('Submit');
  await site.expectAlerts('Please fill in all fields');
  await site.fill({ 'Full Name': 'Sample Renamed' });
  const mend = await site.failRequests('**/api/availability');
  await site.press('Submit');
  await site.expectAlerts('An error occurred. Please try again.');
  expect(await requestsOf(student)).toEqual([]);

  await mend();
  await site.press('Submit');
  await site.heading('Availability Submitted');
  expect(await requestsOf(student)).toMatchObject([{ learnerName: 'Sample Renamed', cantoneseLevel: 'advanced' }]);
});

it('shows a failed email, and allows three retries, reload or not', async () => {
  await ok(school.admin.patch('/admin/settings', { supportEmail: 'help@example.com' }));
  const student = await school.student();
  school.mailbox.refuse = (recipient) => (recipient === student.email ? 550 : undefined);
  const site = await visit({ ...PHONE, as: student });
  await submitTimes(site, school.cantonese);
  await site.choose('Beginner');
  await site.press('Submit');
  await site.sees('Email delivery issue');
  await site.control('Copy Email Address').waitFor();
  await site.check('email-failed');

  for (let retry = 0; retry < 3; retry++) {
    await Promise.all([site.page.waitForResponse('**/retry'), site.press('Retry')]);
    await school.settle();
    await site.page.reload();
  }
  expect(await site.control('Max Retries Reached').isDisabled()).toBe(true);
});

it('asks which course when a language has several, and sends later steps without a draft to the start', async () => {
  const course = await addCourse({ language: 'cantonese' });
  const site = await visit({ as: await school.student() });
  for (const path of ['/start-confirmation', '/start-success']) {
    await site.open(path, 'CANTONESE');
    expect(site.path).toBe('/start');
  }
  await site.press('Join a Group Class', site.card('Cantonese'));
  expect(await site.control(course.name).getAttribute('href')).toBe(`/start/${course.id}`);
  await site.check('which-course');
});
