import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { PHONE } from '../../support/browser.ts';
import { setUpSite } from './fixture.ts';

const { school, visit } = setUpSite({ workers: false });

it.each([
  ['/', 'zh-HK'],
  ['/classes', 'en-HK'],
  ['/classes?skip_wizard=true', 'zh-CN'],
  ['/classes/{class}', 'zh-HK'],
  ['/start/{id}', 'zh-HK'],
])('loads %s in %s with at most 160 kB of script, one catalogue, no other host and no shift', async (path, locale) => {
  const weekly = await school.addClass();
  const { page } = await visit({ ...PHONE, locale });
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(path.replace('{id}', school.mandarin).replace('{class}', weekly.id), { waitUntil: 'networkidle' });
  await page.locator('h1').waitFor();

  expect(new Set(responses.map((response) => new URL(response.url()).origin))).toEqual(new Set([school.url]));
  const scripts = responses.filter((response) => response.url().endsWith('.js'));
  const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(160_000);
  expect(scripts.filter((script) => /\/(en|zh-Han[st])-/.test(script.url()))).toHaveLength(1);

  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.value, 0);
  });
  expect(shift).toBe(0);
});

it('asks for the first screen’s data without waiting for the rest of the script', async () => {
  const { page } = await visit();
  const requested: string[] = [];
  page.on('request', (request) => requested.push(new URL(request.url()).pathname));
  await page.route('**/assets/render-*.js', () => {});
  await page.goto(`/start/${school.mandarin}`, { waitUntil: 'commit' });
  await expect
    .poll(() => requested.filter((path) => path.startsWith('/api/')).sort())
    .toEqual(['/api/auth/session', '/api/class-types', `/api/class-types/${school.mandarin}/heatmap`, '/api/school']);
});
