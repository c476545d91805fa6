import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { formWith, perLesson, PNG } from '../support/fees.ts';
import { schoolForTest, type School } from '../support/school.ts';

async function pageOf({ url }: School, path: string, headers = {}) {
  const response = await fetch(url + path, { headers });
  const html = await response.text();
  return {
    status: response.status,
    headers: response.headers,
    html,
    title: /<title>(.*?)<\/title>/.exec(html)?.[1],
    body: /<div id="root">(.*)<\/div>/s.exec(html)?.[1],
    meta: (name: string) => new RegExp(`<meta (?:name|property)="${name}" content="(.*?)"`).exec(html)?.[1],
    data: () => JSON.parse(/application\/ld\+json">(.*?)<\/script>/.exec(html)![1]),
  };
}

test('a class’s page comes whole, with its preview, links and structured data, and names stay text', async () => {
  const school = await schoolForTest({ workers: false });
  const room = await ok(school.admin.post('/admin/rooms', { name: 'Sample Room', address: '1 Sample Road' }));
  const name = '</script><b>$& Pandas';
  const { id } = await school.addClass({ name, roomId: room.id, track: 'hsk:1:primary', price: perLesson(280) });
  const address = `${school.url}/classes/${id}`;
  const page = await pageOf(school, `/classes/${id}`);

  expect(page.title).toBe('&lt;/script&gt;&lt;b&gt;$&amp; Pandas, Tuesday 7:00 PM · Hoiban');
  expect(page.meta('og:description')).toBe(
    'HSK Level 1 · Primary · Sample Room · 1 Sample Road · HK$280 a lesson · 5 spots left',
  );
  expect(page.body).toMatch(/Tuesday at 7:00 PM.*Ages.*Primary.*HK\$280 a lesson.*Join Class.*Share/s);
  expect(page.html).not.toMatch(/<b>|your time|noindex/);
  expect(page.html).toContain(`<link rel="canonical" href="${address}"/>`);
  expect(page.html).toContain(`hrefLang="zh-Hant" href="${address}?lang=zh-Hant"`);
  expect(page.data()).toMatchObject({
    '@type': 'Course',
    name,
    offers: { price: 280, priceCurrency: 'HKD' },
    hasCourseInstance: {
      courseMode: 'Onsite',
      courseSchedule: [{ byDay: 'https://schema.org/Tuesday', startTime: '19:00' }],
    },
  });

  await ok(school.admin.post(`/admin/classes/${id}/cancel`, { reason: 'Other' }));
  expect((await pageOf(school, `/classes/${id}`)).html).toMatch(/noindex.*This class has been cancelled/s);
});

test('the language is the address’s, then the reader’s choice, then the browser’s, and for a crawler the school’s', async () => {
  const school = await schoolForTest({ workers: false });
  await ok(school.admin.patch('/admin/settings', { language: 'zh-Hant', homeTitle: { 'zh-Hant': '樣本標題' } }));
  const languageOf = async (path, headers?) =>
    /<html lang="(.*?)"/.exec((await pageOf(school, path, headers)).html)![1];
  expect([
    await languageOf('/'),
    await languageOf('/', { 'accept-language': 'fr-FR' }),
    await languageOf('/', { 'accept-language': 'fr, zh-CN;q=0.9, en;q=0.8' }),
    await languageOf('/', { 'accept-language': 'zh-CN', cookie: 'language=en' }),
    await languageOf('/?lang=zh-Hans', { cookie: 'language=en' }),
  ]).toEqual(['zh-Hant', 'en', 'zh-Hans', 'en', 'zh-Hans']);
  const home = await pageOf(school, '/?lang=zh-Hans');
  expect([home.title, home.meta('og:url')]).toEqual(['普通话及粤语小组课程 · Hoiban', `${school.url}/?lang=zh-Hans`]);
  expect(home.body).toContain('<h1>樣本標題</h1>');
});

test('unlisted and private classes are in no list, and no page holds anything of whoever asked', async () => {
  const school = await schoolForTest({ workers: false });
  const [listed, unlisted, hidden] = await Promise.all(
    ['public', 'unlisted', 'private'].map((visibility) =>
      school.addClass({ visibility, name: `Sample ${visibility}` }),
    ),
  );
  const family = await school.student({ name: 'Sample Secret' });
  await ok(school.admin.post(`/admin/classes/${hidden.id}/enrollments`, { learnerId: family.learnerId }));

  for (const path of ['/sitemap.xml', '/classes?skip_wizard=true', '/classes?day=Tuesday']) {
    const { html } = await pageOf(school, path);
    expect(
      [listed, unlisted, hidden].map(({ id }) => html.includes(id)),
      path,
    ).toEqual([true, false, false]);
  }
  expect((await pageOf(school, '/classes?day=Monday')).body).toContain('No class fits');
  expect((await pageOf(school, `/classes/${unlisted.id}`)).meta('robots')).toBe('noindex');
  expect((await pageOf(school, '/robots.txt')).html).toContain(`Sitemap: ${school.url}/sitemap.xml`);
  for (const id of [hidden.id, crypto.randomUUID(), '%00'])
    expect((await pageOf(school, `/classes/${id}`)).status).toBe(404);

  for (const path of ['/', '/classes', `/classes/${hidden.id}`, '/my-classes']) {
    const { status, html, body, headers } = await pageOf(school, path, { cookie: family.cookie });
    expect([status, body, /Sample (Secret|private)/.test(html)], path).toEqual([200, '', false]);
    expect([headers.get('cache-control'), headers.get('vary')]).toEqual([
      'no-cache',
      expect.stringContaining('cookie'),
    ]);
  }
  expect((await pageOf(school, '/', { cookie: 'hoiban_session=ended' })).body).toContain('<h1>');
});

test('the home page names only what the school teaches', async () => {
  const school = await schoolForTest({ workers: false });
  await ok(school.admin.patch(`/admin/class-types/${school.cantonese}`, { isActive: false }));
  await ok(school.admin.post(`/admin/class-types/${school.mandarin}/levels`, { name: 'YCT 2' }));
  const { title, body } = await pageOf(school, '/');
  expect([title, body]).toEqual(['Mandarin group classes · Hoiban', expect.stringContaining('YCT 2')]);
  expect(body).not.toMatch(/Cantonese|HSK|online|WhatsApp|<address/i);
});

test('the school’s logo, colour and address reach the site and mail, and only a real picture is taken', async () => {
  const school = await schoolForTest();
  const { admin } = school;
  const upload = (content) => admin.put('/admin/pictures/logo', formWith('file', content));
  expect((await upload('<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>')).body.errors.file).toMatch(
    /PNG, JPEG or WebP/,
  );
  expect((await upload(Buffer.concat([PNG, Buffer.alloc(2 ** 20)]))).body.errors.file).toMatch(/at most 1 MB/);
  expect((await admin.patch('/admin/settings', { brandColor: 'red;}' })).body.errors.brandColor).toMatch(
    /like #14594b/,
  );
  const { logoUrl } = await ok(upload(PNG));
  await ok(
    admin.patch('/admin/settings', {
      brandColor: '#7B1FA2',
      address: { 'zh-Hant': '樣本道 1 號' },
      phone: '2345 6789',
      whatsappNumber: '9123 4567',
    }),
  );

  const logo = await fetch(school.url + logoUrl);
  expect(['content-type', 'x-content-type-options'].map((name) => logo.headers.get(name))).toEqual([
    'image/png',
    'nosniff',
  ]);
  const home = await pageOf(school, '/');
  expect([home.meta('og:image'), home.data().telephone]).toEqual([school.url + logoUrl, '+85223456789']);
  expect(home.body).toMatch(/--brand:#7b1fa2.*樣本道 1 號.*\+852 2345 6789.*https:\/\/wa.me\/85291234567/s);

  const family = await school.student();
  await school.settle();
  const [{ html, text }] = school.mailbox.to(family.email);
  expect([html.includes(school.url + logoUrl), html.includes('background-color:#7b1fa2')]).toEqual([true, true]);
  expect(text).toContain('樣本道 1 號 · +852 2345 6789');

  expect((await ok(admin.delete('/admin/pictures/logo'))).logoUrl).toBeNull();
  expect((await fetch(school.url + logoUrl)).status).toBe(404);
});
