import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DAY } from '../../../backend/src/platform/clock.ts';
import { useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { booksOf, perLesson } from '../../support/fees.ts';
import { HSK_3, MONDAY, WEDNESDAY } from '../../support/forming.ts';
import { applicationForm } from '../../support/resumes.ts';
import { schoolForTest } from '../../support/school.ts';

const openPage = useBrowser();

/** What Chinese text writes in Latin letters too: addresses, files, time zones, codes to type and names. Capitals, like HSK, pass anyway. */
const NOT_ENGLISH =
  /\S+@\S+|https?:\S*|\S*\.(ics|csv|xlsx?|ods|pdf|docx?)\b|\w+\/[\w/-]+|\w+(?=（)|A-Level|WhatsApp|Meta( Cloud)?|Utility|Google|Apple|Outlook|Excel|English|Hoiban/g;

/** A school in which everything that people typed is Chinese, so that any English word is the product's. */
async function chineseSchool() {
  const school = await schoolForTest();
  const { admin, mandarin: classTypeId } = school;
  await ok(admin.patch('/admin/settings', { language: 'zh-Hant', brandName: '樣本學校' }));
  await ok(admin.patch('/me', { name: '樣本校長' }));
  const tutor = await school.addTutor({ name: '樣本導師', email: 'tutor@example.com', mailLanguage: 'zh-Hant' });
  const weekly = await school.addClass({ tutorId: tutor.id, track: 'hsk:3:adult', totalSpots: 1 });
  const learners = await Promise.all([...'甲乙丙丁戊己'].map((name) => school.student({ name: `樣本${name}` })));
  for (const learner of learners.slice(0, 2)) await learner.join(weekly.id, { waitlist: true });
  for (const [index, learner] of learners.slice(2).entries()) {
    await ok(learner.post('/availability', { classTypeId, availabilities: index > 0 ? MONDAY : WEDNESDAY, ...HSK_3 }));
  }
  await ok(admin.post('/admin/closures', { name: '樣本假期', firstDate: '2027-03-09' }));
  const answers = { firstName: '申請人', lastName: '樣本', teachingExperience: '五年', teachingStyle: '活潑' };
  await ok(school.visitor().post('/applications', applicationForm(answers)));
  await ok(admin.patch(`/admin/classes/${weekly.id}`, { price: perLesson(200) }));
  await ok(admin.put(`/admin/tutors/${tutor.id}/rates`, { rates: [{ classTypeId: null, hourly: 30_000 }] }));
  await booksOf(school).run();
  await school.travel(2 * DAY);
  await ok(booksOf(school).pay(learners[0], 10_000));
  await ok(learners[0].post('/me/payment-claims', new FormData()));
  return school;
}

async function englishIn(scope: Locator) {
  await scope.page().locator('.MuiCircularProgress-root').first().waitFor({ state: 'detached' });
  const text = await scope.evaluate((root: HTMLElement) => {
    // Sample messages name made-up people in English, and templates have Meta's names.
    for (const sample of root.querySelectorAll<HTMLElement>('samp, code')) sample.style.display = 'none';
    const unseen = [...root.querySelectorAll('*')].flatMap((element) =>
      ['aria-label', 'placeholder', 'title', 'alt'].map((name) => element.getAttribute(name)),
    );
    return [document.title, root.innerText, ...unseen].join('\n');
  });
  return text.split('\n').filter((line) => /[a-z]{2}/.test(line.replace(NOT_ENGLISH, '')));
}

async function englishInDialogs(page: Page) {
  const openers = page.getByRole('main').locator('[aria-haspopup=dialog]:enabled:visible');
  const labels = await openers.allInnerTexts();
  const lines: string[] = [];
  for (const label of new Set(labels)) {
    await openers.nth(labels.indexOf(label)).click();
    lines.push(...(await englishIn(page.getByRole('dialog'))));
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  return lines;
}

test('in Chinese, no page that a link leads to, and none of its dialogs, has English left', async () => {
  const school = await chineseSchool();
  const page = await openPage(school, { as: school.admin, expectedErrors: /status of 4\d\d|Blocked script execution/ });
  // One page of each kind. A Map that is being walked also yields what is added meanwhile.
  const addresses = new Map([['/admin', '/admin']]);
  const english: Record<string, string[]> = {};
  for (const [kind, address] of addresses) {
    await page.goto(address);
    await page.getByRole('heading', { level: 1 }).waitFor();
    const lines = [...(await englishIn(page.locator('body'))), ...(await englishInDialogs(page))];
    if (lines.length > 0) english[kind] = [...new Set(lines)];
    const links = page.locator('a[href^="/admin/"]:not([href^="/admin/queues"])');
    for (const path of await links.evaluateAll((all: HTMLAnchorElement[]) => all.map((link) => link.pathname))) {
      addresses.set(path.replace(/[\da-f-]{36}/, ':id').replace(/\/$/, ''), path);
    }
  }
  expect(english).toEqual({});
  expect([...addresses.keys()]).toEqual(
    expect.arrayContaining(['/admin/today', '/admin/edit-class/:id', '/admin/students/:id', '/admin/staff']),
  );
}, 300_000);
