import { expect, it } from 'vitest';
import { PHONE } from '../../support/browser.ts';
import { ok, PASSWORD } from '../../support/client.ts';
import { ADMIN_EMAIL, schoolForTest } from '../../support/school.ts';
import { setUpSite } from './fixture.ts';
import { FAILED_REQUEST } from './pages.ts';

const { school, visit, mailedLink } = setUpSite();

/** The console is another app with its own tests. Here it is enough that the browser asks the server for it. */
const standInForConsole = (site) =>
  site.page.route(
    ({ pathname }) => pathname.startsWith('/admin'),
    (route) => route.fulfill({ body: 'console' }),
  );

it('shows every fault of a registration together, and clears each as it is edited', async () => {
  const taken = await school.student();
  const site = await visit({ expectedErrors: FAILED_REQUEST });
  await site.open('/register', 'Create an Account');
  await site.fill({ 'Email Address': 'nobody', Password: 'short' });
  await site.press('Register');
  const later = ['Phone number is required', 'Password must be at least 8 characters', 'Passwords do not match'];
  await site.expectAlerts('Name is required', 'Please enter a valid email address', ...later);
  expect(await site.page.locator(':focus').getAttribute('name')).toBe('name');
  await site.fill({ 'Full Name': 'S', 'Email Address': 'still wrong' });
  await site.expectAlerts(...later);

  await site.fillRegistration(taken.email.toUpperCase());
  await site.press('Register');
  await site.expectAlerts('An account with this email already exists');
  expect(await site.field('Password').inputValue()).toBe(PASSWORD);
});

it('does not submit when Enter is pressed during Chinese input', async () => {
  const site = await visit();
  await site.open('/register');
  await site.field('Full Name').focus();
  const keyboard = await site.page.context().newCDPSession(site.page);
  await keyboard.send('Input.imeSetComposition', { text: 'chen', selectionStart: 4, selectionEnd: 4 });
  await site.page.keyboard.press('Enter');
  await keyboard.send('Input.insertText', { text: '陳' });
  expect(await site.field('Full Name').inputValue()).toBe('陳');
  expect(await site.page.getByRole('alert').count()).toBe(0);

  await site.page.keyboard.press('Enter');
  await site.expectAlerts('Email is required', 'Phone number is required', 'Password is required');
});

it('carries the language chosen on /home through logging in, and logs out', async () => {
  const student = await school.student();
  await school.addClass();
  await school.addClass({ classTypeId: school.cantonese });
  const site = await visit({ ...PHONE, expectedErrors: FAILED_REQUEST });
  await site.open('/home', 'Join a Group Class');
  expect(await site.field('Mandarin').isChecked()).toBe(true);
  await site.choose('Cantonese');
  await site.check('home');
  await site.press('Find Available Classes');
  await site.logIn(student.email, 'not the password');
  await site.expectAlerts('Invalid email or password');
  await site.logIn(student.email);
  await site.card('Cantonese').waitFor();
  expect(await site.card('Mandarin').count()).toBe(0);

  const header = site.page.getByRole('banner');
  expect(await site.control('Manage', header).count()).toBe(0);
  await site.press('Logout', header);
  await site.control('Login', header).waitFor();
  await site.open('/my-classes', 'Log In');
});

it('returns only to paths on this site, and to the console by a full page load', async () => {
  const site = await visit();
  await standInForConsole(site);
  await site.open(`/login?returnTo=${encodeURIComponent('//127.0.0.1:1/')}`);
  await site.logIn(ADMIN_EMAIL);
  await site.page.waitForURL('/classes');
  expect(await site.control('Manage', site.page).getAttribute('href')).toBe('/admin');

  await site.open('/login?returnTo=/admin/students');
  await site.sees('console');
  expect(site.path).toBe('/admin/students');
});

it('stays logged in through a server fault, and asks for a login once the session has ended', async () => {
  const student = await school.student();
  const site = await visit({ as: student, expectedErrors: FAILED_REQUEST });
  const mend = await site.failRequests('**/api/auth/session');
  await site.open('/account');
  await site.expectAlerts('The service is unavailable for a moment. Please try again.');
  await mend();
  await site.press('Try Again');
  await site.heading('Account');

  await ok(student.post('/auth/logout'));
  await site.press('Save', site.section('Profile'));
  await site.sees('Your login has ended');
  await site.logIn(student.email);
  await site.heading('Account');

  await site.page.context().clearCookies();
  await site.press('Download My Data');
  await site.sees('Your login has ended');
});

it('resets a password by a mailed link that works once', async () => {
  const { email } = await school.student();
  const site = await visit({ ...PHONE, expectedErrors: FAILED_REQUEST });
  await site.open('/login');
  await site.press('Forgot your password?');
  await site.heading('Reset Your Password');
  await site.fill({ 'Email Address': email });
  await site.press('Send Link');
  await site.sees('a link is on its way');
  await site.check('forgot-password');

  const link = await mailedLink(email, '/reset-password');
  const setPassword = async (password) => {
    await site.open(link);
    await site.fill({ Password: password, 'Confirm Password': password });
    await site.press('Set Password');
  };
  await setPassword('a quite different kettle');
  await site.heading('My Classes');
  await setPassword('yet another kettle');
  await site.expectAlerts('This link has expired or was already used. Please ask for a new one.');
  await site.check('reset-password');
  await school.visitor().logIn(email, 'a quite different kettle');
});

it('makes the first admin from the set-up link', async () => {
  const fresh = await schoolForTest({ workers: false, env: { ADMIN_EMAIL: '', ADMIN_PASSWORD: '' } });
  const site = await visit();
  await standInForConsole(site);
  await site.open(fresh.setupLink!, 'Set Up Your School');
  await site.fill({
    'Full Name': 'Sample Owner',
    'Email Address': ADMIN_EMAIL,
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  });
  await site.check('setup');
  await site.press('Create Admin Account');
  await site.page.waitForURL('**/admin');
  expect((await ok((await fresh.visitor().logIn(ADMIN_EMAIL)).get('/me'))).role).toBe('admin');
});
