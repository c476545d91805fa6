import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { PNG } from '../../support/fees.ts';
import { schoolForTest } from '../../support/school.ts';
import { expectUsable, field, follow, panel, press, see } from '../console/screen.ts';
import { Site } from './pages.ts';

const openPage = useBrowser();

test('filters live in the address, and when nothing fits they are filled in on the request', async () => {
  const school = await schoolForTest();
  const room = await ok(school.admin.post('/admin/rooms', { name: 'Sample Room', address: '1 Sample Road' }));
  await school.addClass({ name: 'Sample Adults', track: 'hsk:3:adult' });
  await school.addClass({
    name: 'Sample Pandas',
    track: 'hsk:1:primary',
    day: 'Saturday',
    time: '10:00 AM',
    roomId: room.id,
  });
  const full = await school.addClass({ name: 'Sample Full', day: 'Saturday', time: '2:00 PM', totalSpots: 1 });
  await (await school.student()).join(full.id);
  const site = new Site(await openPage(school, PHONE));
  const shown = () => expect.poll(() => site.page.getByRole('article').getByRole('heading').allInnerTexts());

  await site.open('/classes?age=primary');
  await shown().toEqual(['Sample Pandas', 'Sample Full']);
  await site.check('filtered');
  await site.field('Spots left').click();
  await site.field('Place').selectOption('1 Sample Road');
  await site.field('Level').selectOption('HSK Level 1');
  await site.page.reload();
  await shown().toEqual(['Sample Pandas']);

  await site.field('Day').selectOption('Friday');
  await site.field('Time of day').selectOption('From 6 PM');
  await site.sees('No class fits all of these');
  expect(Object.fromEntries(new URL(site.page.url()).searchParams)).toMatchObject({
    day: 'Friday',
    level: 'hsk:1',
    free: 'true',
  });
  await site.press('Set Availability for Mandarin');
  await site.press('Submit Availability');
  await site.sees(/Friday.*6:00 PM/);
  expect(await site.field('HSK 1').isChecked()).toBe(true);
});

test('a request from a list that was filtered for a child asks for the child, in the language that was chosen', async () => {
  const school = await schoolForTest({ workers: false });
  await school.addClass();
  const site = new Site(await openPage(school, { ...PHONE, as: await school.student() }));

  await site.open('/classes?day=Friday&level=hsk:99');
  await site.press('Clear Filters');
  await expect.poll(() => site.page.url()).toMatch(/classes\?skip_wizard=true$/);

  await site.open('/classes?class_type=cantonese&day=Friday&age=primary');
  const offered = site.page.getByRole('link', { name: /^Set Availability/ });
  await expect.poll(() => offered.allInnerTexts()).toEqual(['Set Availability for Cantonese']);
  await offered.click();
  await site.press('Submit Availability');
  await expect.poll(() => site.dialog.getByLabel(/Primary/).isChecked()).toBe(true);
});

test('a new parent gets from the home page to a request for a child in at most 15 taps', async () => {
  const school = await schoolForTest();
  const first = await openPage(school, PHONE);
  let taps = 0;
  await first.context().exposeFunction('countTap', () => taps++);
  await first.context().addInitScript(() => addEventListener('pointerdown', () => window.countTap()));
  let site = new Site(first);
  await first.goto('/', { waitUntil: 'networkidle' });
  await site.press('Tell Us Your Free Times');
  const [tab] = await Promise.all([
    first.context().waitForEvent('page'),
    site.press('Join a Group Class', site.card('Mandarin')),
  ]);
  site = new Site(tab);
  await site.press('Weekdays after school');
  await site.press('Saturday morning');
  await site.check('quick-ranges');
  await site.press('Submit Availability');
  await site.page.getByRole('radio', { name: /^HSK/ }).check();
  await site.choose('HSK 1');
  await site.fillRegistration('parent@example.com');
  await site.press('Register');
  await site.press('Booking for a child?');
  await site.fill({ "Learner's Name": 'Sample Child' });
  await site.choose('Primary');
  await site.press('Save', site.dialog);
  await site.press('Submit for Sample Child');
  await tab.waitForURL('**/start-success');

  const [request] = (await ok(school.admin.get('/admin/availability'))).items;
  expect([request.track, request.availabilities.length]).toEqual(['hsk:1:primary', 36]);
  expect(taps).toBeGreaterThan(10);
  expect(taps).toBeLessThanOrEqual(15);
});

test('an owner makes the site their own, and its pages stay readable in each language at 320 px', async () => {
  const school = await schoolForTest({ workers: false });
  const { id } = await school.addClass({ allowsTrials: true, totalSpots: 1 });
  await (await school.student()).join(id);
  const page = await openPage(school, { as: school.admin });
  await page.goto('/admin/site');
  await field(page, 'Brand Name').fill('香港樣本國際普通話及廣東話教育中心九龍灣分校');
  const logo = page.getByRole('group', { name: 'Logo' }).locator('input');
  await logo.setInputFiles({ name: 'cut.png', mimeType: 'image/png', buffer: PNG.subarray(0, 40) });
  await see(page, 'The picture was not saved');
  await logo.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: PNG });
  await see(page, 'Replace');
  await field(page, 'Colour').fill('#ffff00');
  await field(page, 'Home Page Heading').fill('Sample heading');
  await field(page, 'WhatsApp Number').fill('9123 4567');
  await see(panel(page, 'Preview'), 'Sample heading');
  await Promise.all([page.waitForEvent('load'), press(page, 'Save Changes')]);
  await see(panel(page, 'Preview'), '九龍灣分校');
  await expectUsable(page);

  await page.goto(`/admin/class/${id}`);
  await follow(page, 'Share');
  const pixels = await page.getByAltText('QR code').evaluate(async (image: HTMLImageElement) => {
    const pen = new OffscreenCanvas(256, 256).getContext('2d')!;
    await image.decode();
    pen.drawImage(image, 0, 0, 256, 256);
    return pen.getImageData(0, 0, 256, 256).data;
  });
  const address = jsQR(pixels, 256, 256)!.data;

  const site = new Site(await openPage(school, { ...PHONE, viewport: { width: 320, height: 640 } }));
  for (const [path, language] of [
    ['/?', 'en'],
    ['/classes?free=false&day=weekdays&', 'zh-Hant'],
    [`${address}?`, 'zh-Hans'],
    [`${address}?`, 'en'],
  ]) {
    await site.page.goto(`${path}lang=${language}`, { waitUntil: 'networkidle' });
    expect([await site.page.locator('html').getAttribute('lang'), site.page.url().includes('lang=')]).toEqual([
      language,
      false,
    ]);
    await site.check(`own-${language}`);
  }
  await site.sees('This class is full.');
  await site.press('Share');
  expect(await site.control('WhatsApp', site.dialog).getAttribute('href')).toContain(encodeURIComponent(address));
});
