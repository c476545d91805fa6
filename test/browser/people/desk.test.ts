import { expect, test } from 'vitest';
import { DESKTOP, PHONE, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { schoolForFile } from '../../support/school.ts';
import { confirm, expectUsable, panel, press, sees } from './console.ts';

const openPage = useBrowser();
const school = schoolForFile({ workers: false });

async function deskIn(language: string) {
  const desk = await school.desk();
  await ok(desk.patch('/me', { prefs: { language } }));
  return desk;
}

test.each([
  { screen: DESKTOP, day: 'Monday', dayName: '星期一', phone: '6004 0301', parent: '陳太', child: '陳小晴' },
  { screen: PHONE, day: 'Tuesday', dayName: '星期二', phone: '6004 0302', parent: '李太', child: '李子朗' },
])('the desk seats a walk-in in six clicks from Today, in Chinese, $screen.viewport.width wide', async (walkIn) => {
  const { screen, day, dayName, phone, parent, child } = walkIn;
  await school.addClass({ day, track: 'hsk:1:kindergarten' });
  const page = await openPage(school, { as: await deskIn('zh-Hant'), ...screen });
  const dialog = page.getByRole('dialog');
  await page.goto('/admin/today');

  await press(page, '即場報名');
  await dialog.waitFor();
  await page.keyboard.type(phone);
  await dialog.getByLabel('家長或成人學員姓名').click();
  await page.keyboard.type(parent);
  await dialog.getByLabel('子女姓名').click();
  await page.keyboard.type(child);
  await dialog.getByRole('combobox', { name: '班別' }).click();
  await page.getByRole('option', { name: dayName }).click();
  await expectUsable(page);

  await confirm(page, '加入班別');

  await page.getByRole('heading', { name: child, level: 1 }).waitFor();
  await sees(page, `幼稚園 · 家長：${parent}`);
  await sees(panel(page, '班別'), dayName);
  await sees(panel(page, '即將上的課堂'), '普通話');
  await sees(page, '只有電話，不會收到電郵');
  await expectUsable(page);

  await page.goto('/admin/students/table');
  await sees(page, child);
  await press(page, '新增學員');
  await dialog.getByLabel('電話號碼').fill(phone);
  await dialog.getByRole('group', { name: parent }).waitFor();
  await press(dialog.getByRole('group', { name: parent }), '另一位子女');
  await dialog.getByLabel('子女姓名').fill('樣本弟弟');
  await confirm(page, '儲存');
  await page.getByRole('heading', { name: '樣本弟弟', level: 1 }).waitFor();
  await panel(page, '家庭').getByRole('link', { name: child }).waitFor();
});

test('the desk ticks rows of the table, and merges two families after a preview', async () => {
  const { id: classId } = await school.addClass({ day: 'Friday' });
  const twin = { name: 'Sample Mother', childName: 'Sample Twin', ageBand: 'primary' };
  await ok(school.admin.post('/admin/walk-ins', { ...twin, phone: '6004 0303', alert: 'Nut allergy', classId }));
  await ok(school.admin.post('/admin/walk-ins', { ...twin, email: 'mother@example.com', classId }));
  const page = await openPage(school, { as: await deskIn('en') });
  await page.goto('/admin/students');
  await page.getByLabel('Search', { exact: true }).last().fill('twin');
  await sees(page, 'Showing 2 of');

  await press(page, 'Table');
  await page.getByLabel('Select all').waitFor();
  await page.reload();
  await sees(page, 'Showing 2 of');
  await page.getByLabel('Select all').check();
  await sees(page, '2 selected');
  await expectUsable(page);

  await press(page, 'Merge');
  await sees(panel(page, 'After the merge'), 'mother@example.com · +85260040303');
  await expectUsable(page);

  await page.setViewportSize(PHONE.viewport);
  await confirm(page, 'Merge', 'Sample Twin has two places');
  await sees(page.getByRole('note', { name: 'Alert' }), 'Nut allergy');
  await sees(panel(page, 'Audit Trail'), 'A duplicate was merged into Sample Twin');

  expect((await ok(school.admin.get(`/admin/classes/${classId}/enrollments`))).total).toBe(1);
});
