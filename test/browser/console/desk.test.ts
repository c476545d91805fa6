import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DESKTOP, PHONE, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { lessonOn } from '../../support/lessons.ts';
import { schoolForFile } from '../../support/school.ts';
import { complete, expectUsable, panel, press, REFUSALS, see } from './screen.ts';

const openPage = useBrowser();
const school = schoolForFile({ workers: false });

async function deskIn(language: string) {
  const desk = await school.desk();
  await ok(desk.patch('/me', { prefs: { language } }));
  return desk;
}

/** The clicks and taps that the page itself received during `task`. */
async function clicksIn(page: Page, task: () => Promise<unknown>) {
  const counter = await page.evaluateHandle(() => {
    const seen = { clicks: 0 };
    addEventListener('pointerdown', () => seen.clicks++, { capture: true });
    return seen;
  });
  await task();
  return counter.evaluate(({ clicks }) => clicks);
}

test.each([
  {
    screen: DESKTOP,
    day: 'Monday',
    dayName: '星期一',
    date: '01',
    phone: '6004 0301',
    parent: '陳太',
    child: '陳小晴',
  },
  { screen: PHONE, day: 'Tuesday', dayName: '星期二', date: '02', phone: '6004 0302', parent: '李太', child: '李子朗' },
])(
  'from Today, in Chinese, the desk seats a walk-in, takes a register and finds a caller, $screen.viewport.width wide',
  async (example) => {
    const { screen, day, dayName, date, phone, parent, child } = example;
    const { id: classId } = await school.addClass({ day, track: 'hsk:1:kindergarten', lastDate: `2027-03-${date}` });
    const page = await openPage(school, { as: await deskIn('zh-Hant'), ...screen });
    const dialog = page.getByRole('dialog');
    const childsPage = page.getByRole('heading', { name: child, level: 1 });
    await page.goto('/admin');
    await page.getByRole('heading', { name: '今日', level: 1 }).waitFor();

    const walkIn = await clicksIn(page, async () => {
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
      await complete(page, '加入班別');
      await childsPage.waitFor();
    });
    await see(page, `幼稚園 · 家長：${parent}`);
    await see(panel(page, '班別'), dayName);
    await see(panel(page, '即將上的課堂'), '普通話');
    await see(page, '只有電話，以連結登入');
    await expectUsable(page);

    await ok(school.admin.patch(`/admin/students/${page.url().split('/').pop()}`, { alert: '果仁敏感' }));
    school.clock.set(`2027-03-${date}T19:05+08:00`);
    await page.clock.setSystemTime(school.clock.now());
    await page.goto('/admin/today');
    await see(page, '現在');
    await expectUsable(page);
    const register = await clicksIn(page, async () => {
      await press(page, '點名');
      await see(dialog.getByRole('note'), '果仁敏感');
      await dialog.locator(`a[href="tel:+852${phone.replace(' ', '')}"]`).waitFor();
      await press(dialog, '全部出席');
      await expectUsable(page);
      await complete(page, '儲存');
    });
    expect(await lessonOn(school, classId, `2027-03-${date}`)).toMatchObject({ marked: 1, attended: 1 });

    const caller = await clicksIn(page, async () => {
      await page.getByRole('combobox', { name: '快速尋找' }).click();
      await page.keyboard.type(phone);
      const hit = page.getByRole('option', { name: child });
      await hit.waitFor();
      await expectUsable(page);
      await hit.click();
      await childsPage.waitFor();
    });
    expect({ caller, register, walkIn }).toEqual({ caller: 2, register: 3, walkIn: 6 });
  },
);

test('a sibling joins a family that is known already, once although the reply is lost, and is found by keyboard', async () => {
  await ok(
    school.admin.post('/admin/walk-ins', { name: '黃太', childName: '黃樂晴', ageBand: 'primary', phone: '6004 0304' }),
  );
  const page = await openPage(school, { as: await deskIn('zh-Hans'), expectedErrors: /ERR_FAILED/ });
  const dialog = page.getByRole('dialog');
  await page.goto('/admin/today');
  await press(page, '现场报名');
  await dialog.getByLabel('电话号码').fill('6004 0304');
  await press(dialog.getByRole('group', { name: '黃太' }), '另一个孩子');
  await dialog.getByLabel('孩子姓名').fill('黃樂天');
  await page.route('**/walk-ins', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(dialog, '保存');
  await see(dialog, '出错了，请重试。');
  await dialog.getByRole('button', { name: '保存' }).dblclick();
  await page.getByRole('heading', { name: '黃樂天', level: 1 }).waitFor();
  expect(await panel(page, '家庭').getByRole('listitem').count()).toBe(3);

  await page.keyboard.press('/');
  await page.keyboard.type('黄乐晴');
  await page.getByRole('option', { name: '黃樂晴' }).waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: '黃樂晴', level: 1 }).waitFor();
});

test('the desk ticks rows of the table, seats them, and merges two families after a preview', async () => {
  const { id: classId } = await school.addClass({ day: 'Friday' });
  const twin = { name: 'Sample Mother', childName: 'Sample Twin', ageBand: 'primary' };
  const other = await school.addClass({ day: 'Saturday', totalSpots: 1 });
  await ok(school.admin.post('/admin/walk-ins', { ...twin, phone: '6004 0303', alert: 'Nut allergy', classId }));
  await ok(school.admin.post('/admin/walk-ins', { ...twin, email: 'mother@example.com', classId }));
  const page = await openPage(school, { as: await deskIn('en'), expectedErrors: REFUSALS });
  await page.goto('/admin/students');
  await page.getByLabel('Search', { exact: true }).last().fill('twin');
  await see(page, 'Showing 2 of');

  await press(page, 'Table');
  await page.getByLabel('Select all').waitFor();
  await page.reload();
  await see(page, 'Showing 2 of');
  await page.getByLabel('Select all').check();
  await see(page, '2 selected');
  await expectUsable(page);

  await press(page, 'Add to Class');
  await page.getByRole('combobox', { name: 'Class', exact: true }).fill('sat');
  await page.getByRole('option', { name: 'Saturday' }).click();
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await page.getByLabel('Put whoever does not fit on the waitlist').check();
  await complete(page, 'Add to Class', 'Waitlisted');
  expect(await ok(school.admin.get(`/admin/classes/${other.id}`))).toMatchObject({
    currentEnrollment: 1,
    waitlistCount: 1,
  });

  await press(page, 'Merge');
  await see(panel(page, 'After the merge'), 'mother@example.com · +85260040303');
  await expectUsable(page);

  await page.setViewportSize(PHONE.viewport);
  await complete(page, 'Merge', 'Sample Twin has two places');
  await see(page.getByRole('note', { name: 'Alert' }), 'Nut allergy');
  await see(panel(page, 'Audit Trail'), 'A duplicate was merged into Sample Twin');

  expect((await ok(school.admin.get(`/admin/classes/${classId}/enrollments`))).total).toBe(1);
});
