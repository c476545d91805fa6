import { expect, test } from 'vitest';
import { useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { schoolForFile } from '../../support/school.ts';
import { confirm, expectRefusalOn, expectUsable, field, follow, line, press, REFUSALS, see, textOf } from './screen.ts';

const openPage = useBrowser();
const school = schoolForFile({ workers: false });
const stored = () => ok(school.admin.get('/admin/settings'));

test('every setting is saved, and a refusal stays on its field', async () => {
  const page = await openPage(school, { as: school.admin, expectedErrors: REFUSALS });
  const dialog = page.getByRole('dialog');
  await page.goto('/admin');
  await see(page, 'No classes yet');
  await press(page, 'Settings');

  await field(dialog, 'Notification Email').fill('office');
  await dialog.getByLabel('Daily enrollment summaries').check();
  await dialog.getByLabel('Weekly class reports').check();
  await press(dialog, 'Save Settings');
  await expectRefusalOn(dialog, 'Notification Email', 'Please enter a valid email address');
  await field(dialog, 'Notification Email').fill('office@example.com');
  await Promise.all([see(page, 'Settings saved successfully!'), press(dialog, 'Save Settings')]);
  expect(await stored()).toMatchObject({
    notificationEmail: 'office@example.com',
    dailyDigest: true,
    weeklyDigest: true,
  });
  await page.getByText('Settings saved successfully!').waitFor({ state: 'detached' });

  await dialog.getByRole('tab', { name: 'General' }).click();
  await field(dialog, 'Brand Name').fill('樣本 School');
  await field(dialog, 'Support Email').fill('help@example.com');
  await field(dialog, 'Time Zone').selectOption('Europe/London');
  await field(dialog, 'Language').selectOption('繁體中文');
  await field(dialog, 'Private Tutor Link').fill('https://example.com/trial');
  await field(dialog, 'Offer Hours').fill('0');
  await field(dialog, 'Long Wait Days').fill('21');
  await dialog.getByLabel('Approve proposals automatically').check();
  await field(dialog, 'Collection Statement').fill('We keep little.');
  await press(dialog, 'Save Settings');
  await expectRefusalOn(dialog, 'Offer Hours', 'Offer hours must be between 1 and 168');
  await expectUsable(page);
  await field(dialog, 'Offer Hours').fill('24');
  await press(dialog, 'Save Settings');
  await expect.poll(stored).toMatchObject({
    brandName: '樣本 School',
    supportEmail: 'help@example.com',
    timeZone: 'Europe/London',
    language: 'zh-Hant',
    privateTutorUrl: 'https://example.com/trial',
    offerHours: 24,
    longWaitDays: 21,
    autoApprove: true,
    collectionStatement: 'We keep little.',
  });
  await press(dialog, 'Close');
  await see(page.getByRole('banner'), '樣本 School');

  // An account that has chosen no language reads the school's.
  await page.reload();
  await see(page.getByRole('banner'), '設定');
  await ok(school.admin.patch('/admin/settings', { language: 'en' }));
});

test('class types are created, edited, archived, activated and deleted', async () => {
  const page = await openPage(school, { as: school.admin, expectedErrors: REFUSALS });
  const dialog = page.getByRole('dialog').last();
  const evening = line(dialog, 'Evening Cantonese');
  const announced = (message: string, action: Promise<void>) =>
    Promise.all([see(page, `Class type ${message} successfully`), action]);
  await page.goto('/admin?settings=class-types');

  await press(dialog, 'Add Class Type');
  await press(dialog, 'Save Class Type');
  await expectRefusalOn(dialog, 'Class Name', 'Class name is required');
  await see(dialog, 'Failed to save class type: Class name is required');
  await field(dialog, 'Class Name').fill('mandarin');
  await see(dialog, 'Another class type is already called mandarin');
  await field(dialog, 'Class Name').fill('  Evening Cantonese ');
  await field(dialog, 'Category').fill('conversation');
  await dialog.getByLabel('English speaker').check();
  await dialog.getByLabel('Needs a tutor').check();
  await announced('created', dialog.getByRole('button', { name: 'Save Class Type' }).dblclick());

  await press(evening, 'Edit');
  await field(dialog, 'Largest Class').fill('8');
  await field(dialog, 'Lesson Length').selectOption('90 minutes');
  await announced('updated', press(dialog, 'Save Class Type'));
  expect((await ok(school.admin.get('/admin/class-types'))).items[2]).toMatchObject({
    name: 'Evening Cantonese',
    language: 'cantonese',
    category: 'conversation',
    maxSize: 8,
    lessonMinutes: 90,
    needsTutor: true,
    suitableBackgrounds: ['english_speaker'],
  });

  await announced('archived', press(evening, 'Archive'));
  await textOf(evening).toContain('Archived');
  await announced('activated', press(evening, 'Activate'));
  await press(evening, 'Delete');
  await announced('deleted', confirm(page, 'Delete'));
  await evening.waitFor({ state: 'detached' });

  for (const name of ['Mandarin', 'Cantonese']) {
    await press(line(dialog, name), 'Archive');
    await see(line(dialog, name), 'Archived');
  }
  await press(dialog, 'Close');
  await follow(page, 'Create Class');
  await see(page, 'No class types available');
});
