import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { PASSWORD, ok } from '../support/client.ts';
import { hk, lessonOn, readCalendar } from '../support/lessons.ts';
import { onlyMail } from '../support/mail.ts';
import { startSchool, type School } from '../support/school.ts';
import { TEST_START } from '../support/test-clock.ts';

let school: School;
beforeAll(async () => {
  school = await startSchool();
});
afterAll(() => school.stop());
beforeEach(() => school.clock.set(TEST_START));

async function member(fields = {}) {
  const weekly = await school.addClass(fields);
  const student = await school.student();
  const { id } = await student.join(weekly.id);
  const calendar = () => ok(student.get(`/enrollments/${id}/calendar`));
  const file = () => ok(student.get(`/enrollments/${id}/calendar.ics`));
  const change = async (date, action, body = {}) =>
    ok(school.admin.post(`/admin/lessons/${(await lessonOn(school, weekly.id, date)).id}/${action}`, body));
  return { weekly, student, id, calendar, file, change };
}

const queryOf = (url) => Object.fromEntries(new URL(url).searchParams);
const feedAt = (url) => school.visitor().get(url.replace(`${school.url}/api`, ''));

test.each(['UTC', 'America/New_York', 'Asia/Hong_Kong', 'Pacific/Auckland'])(
  'mail, file, feed and both links name the same first lesson on a server in %s',
  async (zone) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(new Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(zone);
    school.clock.set('2027-03-01T07:00+08:00');
    const { student, calendar, file } = await member({ day: 'Monday', time: '9:00 AM', lastDate: '2027-04-05' });
    const { firstLesson, lessonToday, googleUrl, outlookUrl } = await calendar();
    expect([lessonToday.startsAt, firstLesson.startsAt]).toEqual([hk('2027-03-01 09:00'), hk('2027-03-08 09:00')]);
    expect(queryOf(googleUrl).dates).toBe('20270308T010000Z/20270308T020000Z');
    expect(queryOf(outlookUrl)).toMatchObject({ startdt: '2027-03-08T01:00:00Z', enddt: '2027-03-08T02:00:00Z' });

    const events = readCalendar(await file());
    expect(events[0]).toMatchObject({ uid: firstLesson.id, location: 'Online', endsAt: hk('2027-03-08 10:00') });
    expect(events.map(({ startsAt }) => startsAt)).toEqual(
      ['03-08', '03-15', '03-22', '03-29', '04-05', '03-01'].map((day) => hk(`2027-${day} 09:00`)),
    );
    const { url } = await ok(student.post('/me/calendar-feed'));
    expect(readCalendar(await ok(feedAt(url)))).toEqual([events.at(-1), ...events.slice(0, -1)]);

    await school.settle();
    const mail = onlyMail(school, student, /^You're in/);
    expect(mail.text).toContain(googleUrl);
    expect(mail.text).toContain(outlookUrl);
    expect(readCalendar(String(mail.attachments[0].content))).toEqual(events);
  },
);

test('a lesson keeps its UID, and its SEQUENCE rises, from joining through a move to the end of its class', async () => {
  const { weekly, calendar, file, change } = await member({ meetingLink: 'https://meet.example.com/room' });
  const [joined] = readCalendar(await file());
  await change('2027-03-02', 'move', { date: '2027-03-04', time: '6:00 PM' });
  const [moved] = readCalendar(await file());
  expect(moved).toMatchObject({ uid: joined.uid, startsAt: hk('2027-03-04 18:00'), status: 'CONFIRMED' });
  expect(queryOf((await calendar()).googleUrl).dates).toMatch(/^20270304T100000Z/);

  await change('2027-03-04', 'cancel');
  const withGap = readCalendar(await file());
  expect(withGap[0].uid).toBe((await calendar()).firstLesson.id);
  expect(withGap.at(-1)).toMatchObject({ uid: joined.uid, status: 'CANCELLED' });

  await ok(school.admin.post(`/admin/classes/${weekly.id}/cancel`, { reason: 'Other' }));
  const ended = readCalendar(await file());
  expect(ended.map(({ status }) => status)).toEqual(withGap.map(() => 'CANCELLED'));
  expect(new Set(ended.map(({ uid }) => uid)).size).toBe(ended.length);
  expect([joined, moved, withGap.at(-1), ended[0]].map(({ sequence }) => sequence)).toEqual([0, 1, 2, 3]);
  expect(await file()).not.toContain('meet.example.com');
  expect(await calendar()).toMatchObject({ firstLesson: null, lessons: [], googleUrl: null });
});

test('leaving and joining again outrank the earlier file', async () => {
  const { weekly, student, id, file } = await member();
  await ok(student.delete(`/enrollments/${id}`));
  expect(readCalendar(await file())[0]).toMatchObject({ status: 'CANCELLED', sequence: 1 });
  const again = await student.join(weekly.id);
  const text = await ok(student.get(`/enrollments/${again.id}/calendar.ics`));
  expect(readCalendar(text)[0]).toMatchObject({ status: 'CONFIRMED', sequence: 2 });
});

test.each(['HSK 3 & 4', `${'𨋢口廣東話會話班，'.repeat(12)}; 100% #1`])('the whole name %s survives', async (name) => {
  const type = await ok(school.admin.post('/admin/class-types', { name, language: 'cantonese' }));
  const { calendar, file } = await member({ classTypeId: type.id });
  const { title, googleUrl, outlookUrl } = await calendar();
  const text = await file();
  expect(title).toContain(name);
  expect([queryOf(googleUrl).text, queryOf(outlookUrl).subject, readCalendar(text)[0].summary]).toEqual([
    title,
    title,
    title,
  ]);
  expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
});

test('a calendar names no classmate, and gives the meeting link only to a member', async () => {
  const { weekly, id, file } = await member({ totalSpots: 2, meetingLink: 'https://meet.example.com/room' });
  const [classmate, waiting] = await school.students(2);
  await classmate.join(weekly.id);
  const place = await waiting.join(weekly.id, { waitlist: true });
  expect(await file()).toContain('https://meet.example.com/room');
  expect(await file()).not.toMatch(/Sample Student|@example|ATTENDEE/);
  expect((await classmate.get(`/enrollments/${id}/calendar.ics`)).status).toBe(404);
  expect((await classmate.get(`/enrollments/${id}/calendar`)).status).toBe(404);
  expect(readCalendar(await ok(waiting.get(`/enrollments/${place.id}/calendar.ics`)))).toEqual([]);
  expect(JSON.stringify(await ok(waiting.get(`/enrollments/${place.id}/calendar`)))).not.toContain('meet.example');
  expect((await ok(waiting.get('/me/calendars'))).items).toEqual([]);
});

test("an account's feed follows every change, and dies when it is replaced, revoked or closed", async () => {
  const { weekly, student, id, change } = await member({ day: 'Sunday', lastDate: '2027-03-14' });
  const child = await ok(student.post('/me/learners', { name: 'Sample Child', ageBand: 'primary' }));
  const seat = await student.join(weekly.id, { learnerId: child.id });
  expect(await ok(student.get('/me/calendar-feed'))).toEqual({ url: null, subscribe: null });
  const { url } = await ok(student.post('/me/calendar-feed'));
  await change('2027-03-07', 'move', { date: '2027-03-06', time: '9:00 AM', note: 'Bring, a pen;\nand paper' });
  await ok(school.admin.post('/admin/closures', { name: 'Typhoon', firstDate: '2027-03-14' }));
  expect(readCalendar(await ok(feedAt(url)))).toMatchObject([
    {
      startsAt: hk('2027-03-06 09:00'),
      summary: `Mandarin · ${student.name}, Sample Child · Hoiban`,
      description: 'Bring, a pen;\nand paper',
    },
    { status: 'CANCELLED', description: 'Typhoon', summary: expect.stringMatching(/^Cancelled: Mandarin/) },
  ]);
  expect((await ok(student.get('/me/calendars'))).items).toMatchObject([
    { enrollmentId: id, lessons: [{ movedFrom: hk('2027-03-07 19:00') }, { closureName: 'Typhoon' }] },
    { enrollmentId: seat.id },
  ]);
  for (const place of [id, seat.id]) await ok(student.delete(`/enrollments/${place}`));
  expect(readCalendar(await ok(feedAt(url)))).toEqual([]);

  const replaced = await ok(student.post('/me/calendar-feed'));
  expect([(await feedAt(url)).status, (await feedAt(replaced.url)).status]).toEqual([404, 200]);
  await ok(student.delete('/me/calendar-feed'));
  expect((await feedAt(replaced.url)).status).toBe(404);
  const last = await ok(student.post('/me/calendar-feed'));
  await ok(student.post('/me/close', { currentPassword: PASSWORD }));
  expect((await feedAt(last.url)).status).toBe(404);
});

test("a tutor's feed holds the lessons that they really teach, for as long as they teach", async () => {
  const tutors = [await school.addTutor(), await school.addTutor()];
  const { change } = await member({ tutorId: tutors[0].id, track: 'hsk:3:adult', lastDate: '2027-03-09' });
  await change('2027-03-09', 'substitute', { tutorId: tutors[1].id });
  const feeds = await Promise.all(tutors.map(({ id }) => ok(school.admin.post(`/admin/tutors/${id}/calendar-feed`))));
  expect(await Promise.all(feeds.map(async ({ url }) => readCalendar(await ok(feedAt(url)))))).toMatchObject([
    [{ startsAt: hk('2027-03-02 19:00'), summary: 'Mandarin · HSK Level 3 · Hoiban' }],
    [{ startsAt: hk('2027-03-09 19:00') }],
  ]);
  await ok(school.admin.patch(`/admin/tutors/${tutors[1].id}`, { isActive: false }));
  expect((await feedAt(feeds[1].url)).status).toBe(404);
});

test('on the day of the last lesson, the file still holds it', async () => {
  const { file } = await member({ lastDate: '2027-03-02' });
  school.clock.set('2027-03-02T09:00+08:00');
  expect(readCalendar(await file())).toMatchObject([{ startsAt: hk('2027-03-02 19:00'), status: 'CONFIRMED' }]);
});

test("siblings share each event under both names, and one's leaving does not cancel the other's", async () => {
  const weekly = await school.addClass({ lastDate: '2027-03-02' });
  const parent = await school.student({ prefs: { language: 'zh-Hant' } });
  const { url } = await ok(parent.post('/me/calendar-feed'));
  const seat = async (name) => {
    const child = await ok(parent.post('/me/learners', { name, ageBand: 'primary' }));
    return parent.join(weekly.id, { learnerId: child.id });
  };
  const events = async ({ id }) => readCalendar(await ok(parent.get(`/enrollments/${id}/calendar.ics`)));
  const [elder, younger] = [await seat('Elder'), await seat('Younger')];
  const both = { summary: 'Mandarin · Elder, Younger · Hoiban' };
  expect(await events(elder)).toMatchObject([{ ...both, sequence: 1 }]);
  expect(await events(younger)).toEqual(await events(elder));
  expect(readCalendar(await ok(feedAt(url)))).toMatchObject([both]);

  await ok(parent.delete(`/enrollments/${elder.id}`));
  expect(await events(elder)).toEqual([]);
  expect(await events(younger)).toMatchObject([{ summary: 'Mandarin · Younger · Hoiban', sequence: 2 }]);

  await ok(school.admin.post(`/admin/classes/${weekly.id}/cancel`, { reason: 'Other' }));
  expect(readCalendar(await ok(feedAt(url)))).toMatchObject([{ summary: '已取消：Mandarin · Younger · Hoiban' }]);
});

test('Apple, Google and both kinds of Outlook account are each given a way to subscribe', async () => {
  const { student, calendar } = await member();
  const { url, subscribe } = await ok(student.post('/me/calendar-feed'));
  expect(subscribe.apple).toBe(url.replace('http', 'webcal'));
  expect(subscribe.google).toMatch(/^https:\/\/calendar\.google\.com\//);
  expect(queryOf(subscribe.google).cid).toBe(subscribe.apple);
  for (const [link, host] of [
    [subscribe.outlook, 'outlook.live.com'],
    [subscribe.outlookWork, 'outlook.office.com'],
  ]) {
    expect([new URL(link).host, queryOf(link).url]).toEqual([host, url]);
  }
  const robots = await (await fetch(new URL('/robots.txt', url))).text();
  expect(robots).toContain(`Allow: ${new URL('..', url).pathname}\n`);
  expect(new URL((await calendar()).outlookWorkUrl).host).toBe('outlook.office.com');
});
