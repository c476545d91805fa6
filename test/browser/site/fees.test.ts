import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { feeSchool, feesOf, PNG } from '../../support/fees.ts';
import { complete, press, see } from '../console/screen.ts';
import { Site } from './pages.ts';

const openPage = useBrowser();

test('on a phone, a family sees what is due and why, gets a code that reads back, and says that it has paid', async () => {
  const { school, books, family } = await feeSchool();
  await books.run();
  const site = new Site(await openPage(school, { ...PHONE, as: family }));
  await site.open('/my-classes');
  await site.press('See and Pay');
  await site.sees('5 lessons, HK$200 a lesson');
  await site.check('fees');

  const { pixels, size } = await site.page.getByAltText('FPS code for HK$1,000').evaluate((image: HTMLImageElement) => {
    const pen = new OffscreenCanvas(256, 256).getContext('2d')!;
    pen.drawImage(image, 0, 0, 256, 256);
    return { pixels: pen.getImageData(0, 0, 256, 256).data, size: 256 };
  });
  expect(jsQR(pixels, size, size)?.data).toBe((await feesOf(family)).fpsPayload);

  await site.press('I Have Paid');
  await site.field('Screenshot (optional)').setInputFiles({ name: 'paid.png', mimeType: 'image/png', buffer: PNG });
  await site.press('Send', site.dialog);
  await site.sees('We will check for your payment');
  await site.press('Invoice INV-000001', site.section('What It Is For'));
  await site.heading('Invoice INV-000001');
  await site.check('invoice');
  expect(
    String(await site.page.pdf({ preferCSSPageSize: true })).match(/\/MediaBox \[0 0 59[45][\d.]* 84[12]/g),
  ).toHaveLength(1);

  const desk = await openPage(school, { as: await school.desk() });
  await desk.goto('/admin/today');
  await press(desk, 'Confirm');
  await desk.getByAltText('Screenshot').waitFor();
  await complete(desk, 'Record');
  await see(desk, 'Payment recorded');
  await site.open('/fees', 'Nothing is due');
});
