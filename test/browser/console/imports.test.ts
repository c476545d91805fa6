import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  PHONE,
  expectAccessible,
  expectNoSidewaysScroll,
  useBrowser,
  type PageOptions,
} from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { startSchool, type School } from '../../support/school.ts';
import { workbook } from '../../support/spreadsheets.ts';

const openPage = useBrowser();
let school: School;
beforeAll(async () => {
  school = await startSchool({ workers: false });
});
afterAll(() => school.stop());

async function openImport(options: PageOptions = {}) {
  const page = await openPage(school, { as: school.admin, expectedErrors: /status of 400/, ...options });
  await page.goto('/admin/import');
  return page;
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

function choose(page: Page, name: string, content: string | Buffer) {
  return page
    .getByLabel('Spreadsheet', { exact: true })
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
}

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

test('staff fill in the template, correct an error, import it, invite the families and export', async () => {
  const page = await openImport();
  const template = await download(page, 'Template');
  const more = Array.from({ length: 30 }, (_, n) => `Sample Extra ${n},extra${n}@example.com\r\n`).join('');
  await choose(page, 'term.csv', `${template}${more}Sample Last,last@example.com,8.52912E+10`);
  await page.getByText('1 row has an error').waitFor();
  const rows = page.getByRole('table', { name: 'Rows' }).locator('tbody tr');
  expect(await rows.first().innerText()).toMatch(/^35\s+Sample Last.*Excel shortened/s);
  expect(await button(page, 'Import 34 Rows').isDisabled()).toBe(true);
  await expectAccessible(page);
  await button(page, 'Next').click();
  await expect.poll(() => rows.count()).toBe(9);

  await button(page, 'Choose Another File').click();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'term.csv'));
    return dropped;
  }, template);
  await page.getByText('Drop a spreadsheet here').dispatchEvent('drop', { dataTransfer });

  const blocker = await school.database.pool.connect();
  await blocker.query('begin; lock table enrollments in share mode');
  try {
    await button(page, 'Import 3 Rows').dblclick();
    await page.getByText(/Storing term.csv: \d+%/).waitFor();
  } finally {
    await blocker.query('rollback');
    blocker.release();
  }
  await page.getByText('2 new families, 3 new learners, 1 new tutor, 2 new classes, 2 seats, 1 new request.').waitFor();

  await Promise.all([
    page.waitForRequest(/\/api\/admin\/students\?.*uninvited=true/),
    page.getByRole('link', { name: 'See Who' }).click(),
  ]);
  await page.getByRole('link', { name: 'Import & export' }).click();
  await page.getByText('2 families are not invited yet.').waitFor();
  await button(page, 'Invite All').click();
  await page.getByText('This emails 2 families.').waitFor();
  await button(page, 'Send Invitations').click();
  await page.getByText('No family is waiting for an invitation.').waitFor();
  expect(await download(page, 'Export Students')).toContain('Sample Learner 3');
  expect(await download(page, 'Export Classes')).toContain('Cantonese,Beginner,Saturday,9:30 AM');
});

test('on a phone, staff choose an encoding and a sheet from samples, and are told of a wrong file', async () => {
  const page = await openImport(PHONE);
  await choose(page, 'old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  await page.getByText('This is an old .xls workbook').waitFor();

  await choose(page, 'legacy.csv', Buffer.from('Name,Email\n\xB3\xAF\xB1\xBE,legacy@example.com', 'latin1'));
  await page.getByRole('group', { name: /GBK/ }).getByText('朝本').waitFor();
  await page.getByRole('button', { name: /Use Big5/ }).click();
  await page.getByRole('table').getByText('陳掛').waitFor();
  await expectNoSidewaysScroll(page);
  await page.getByLabel('Encoding').selectOption('gbk');
  await page.getByRole('table').getByText('朝本').waitFor();

  await button(page, 'Choose Another File').click();
  const sheets = ['Spring', 'Summer'].map((name) => ({
    name,
    rows: [
      ['Name', 'Email'],
      [`Sample ${name}`, 'term@example.com'],
    ],
  }));
  await choose(page, 'year.xlsx', workbook(...sheets));
  await button(page, 'Use Summer').click();
  await page.getByRole('table').getByText('Sample Summer').waitFor();
  await button(page, 'Import 1 Row').click();
  await page.getByText('Imported year.xlsx').waitFor();
});

test('in Chinese, staff say which column is which and map a value once, and a lost reply loses nothing', async () => {
  await ok(school.admin.patch('/me', { prefs: { language: 'zh-Hant' } }));
  const page = await openImport();
  const rows = ['甲', '乙'].map((name, n) => `示例${name},9123 000${n},PTH,Fri,4pm,花生敏感`);
  await page.getByLabel('試算表', { exact: true }).setInputFiles({
    name: '名單.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(['小朋友,手機,課程,星期,時間,備註', ...rows].join('\n')),
  });
  await page.getByText('標題列沒有「姓名」欄').waitFor();
  await expectAccessible(page);
  await page.getByLabel('小朋友').selectOption('name');
  await button(page, '使用這些欄位').click();
  await page.getByLabel('課程「PTH」').selectOption('Mandarin');
  await button(page, '套用').click();
  await button(page, '取消課程「PTH」 → 普通話').waitFor();

  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = async (request) => {
      const response = await fetch(request);
      if ((request as Request).method !== 'POST') return response;
      window.fetch = fetch;
      throw new TypeError('The reply is lost');
    };
  });
  await button(page, '匯入 2 列').click();
  await button(page, '再試一次').click();
  await page.getByText('2 個新家庭、2 位新學員、1 個新班別、2 個學位、2 則備註。').waitFor();
});
