import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../backend/src/platform/clock.ts';
import { PASSWORD, ok } from '../support/client.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false });
const registration = { name: 'Sample Person', email: 'person@example.com', phone: '9123 4567', password: PASSWORD };
const logIn = (email: string, password: string) => school.visitor().post('/auth/login', { email, password });

describe('registering', () => {
  test('makes the holder their own adult learner, and logs them in with an HttpOnly cookie', async () => {
    const visitor = school.visitor();
    const answer = await visitor.post('/auth/register', { ...registration, name: ' 陳 <b>樣本</b> ', role: 'admin' });

    expect(answer.status).toBe(201);
    expect(answer.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
    expect(await ok(visitor.get('/me'))).toMatchObject({
      name: '陳 <b>樣本</b>',
      phone: '+85291234567',
      role: 'student',
      prefs: {},
      learners: [{ name: '陳 <b>樣本</b>', ageBand: 'adult', isHolder: true }],
    });
  });

  test('names every invalid field at once', async () => {
    const empty = await school.visitor().post('/auth/register');
    expect(empty.status).toBe(400);
    expect(empty.headers.get('content-type')).toContain('application/problem+json');
    expect(empty.body.errors).toEqual({
      name: 'Name is required',
      email: 'Email is required',
      phone: 'Phone number is required',
      password: 'Password is required',
    });

    const wrong = await school
      .visitor()
      .post('/auth/register', { name: 'A', email: 'a@b', phone: '+852 9123', password: 'short' });
    expect(wrong.body.errors).toEqual({
      email: 'Please enter a valid email address',
      phone: 'Please enter a valid phone number',
      password: 'Password must be at least 8 characters',
    });
  });

  test.each(['password', 'Password1', '12345678', 'qwertyuiop', 'zzzzzzzzzzzz'])(
    'refuses the password %s',
    async (password) => {
      const { status, body } = await school
        .visitor()
        .post('/auth/register', { ...registration, email: 'weak@example.com', password });
      expect([status, body.errorKeys]).toEqual([400, { password: 'password_common' }]);
    },
  );

  test('treats an address alike in any letter case, even when both arrive at once', async () => {
    const attempts = ['A.B@Example.com ', 'a.b@example.com'].map((email) =>
      school.visitor().post('/auth/register', { ...registration, email }),
    );
    const answers = await Promise.all(attempts);

    expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409]);
    expect(answers.find(({ status }) => status === 409)!.body.code).toBe('email_taken');
    expect((await logIn('a.b@example.com', PASSWORD)).status).toBe(200);
  });
});

describe('logging in', () => {
  test('tells two long Chinese passwords apart by their last character', async () => {
    const stem = '床前明月光疑是地上霜'.repeat(4);
    const { email } = await school.student({ password: `${stem}甲` });
    expect((await logIn(email, `${stem}乙`)).status).toBe(401);
    expect((await logIn(email, `${stem}甲`)).status).toBe(200);
  });

  test('answers alike for a wrong password and an unknown address', async () => {
    const { email } = await school.student();
    const wrong = await logIn(email, 'not the password');
    expect(wrong.body.detail).toBe('Invalid email or password');
    expect((await logIn('nobody@example.com', 'not the password')).body).toEqual(wrong.body);
  });

  test('stores only hashes', async () => {
    const student = await school.student();
    const stored = await school.database.one(sql`
      select password_hash, token_hash from users u join login_sessions s on s.user_id = u.id where u.id = ${student.id}`);
    expect(stored.passwordHash).toMatch(/^\$argon2id\$/);
    expect(student.cookie).not.toContain(stored.tokenHash);
  });

  test('a cookie dies with the next login, with logout, and with a change of password', async () => {
    const student = await school.student();
    const statusWith = async (cookie: string) => (await student.send('GET', '/me', undefined, { cookie })).status;

    const replaced = student.cookie;
    await student.logIn();
    expect(await statusWith(replaced)).toBe(401);

    const loggedOut = student.cookie;
    await ok(student.post('/auth/logout'));
    expect(await statusWith(loggedOut)).toBe(401);

    const otherDevice = await school.visitor().logIn(student.email);
    await student.logIn();
    const refused = await student.post('/me/password', { currentPassword: 'a guess', password: 'a brand new phrase' });
    expect([refused.status, await statusWith(otherDevice.cookie)]).toEqual([400, 200]);
    await ok(student.post('/me/password', { currentPassword: PASSWORD, password: 'a brand new phrase' }));
    expect([await statusWith(otherDevice.cookie), await statusWith(student.cookie)]).toEqual([401, 200]);
  });

  test('slows only the one who keeps failing, among 41 behind one address', async () => {
    const [unlucky, ...others] = await school.students(41);
    const failures = await Promise.all(Array.from({ length: 14 }, () => logIn(unlucky.email, 'not the password')));

    expect(failures.filter(({ status }) => status === 401)).toHaveLength(10);
    expect(Number(failures.find(({ status }) => status === 429)!.headers.get('retry-after'))).toBe(900);
    const logins = await Promise.all(others.map(({ email }) => logIn(email, PASSWORD)));
    expect(new Set(logins.map(({ status }) => status))).toEqual(new Set([200]));

    school.clock.advance(15 * MINUTE);
    expect((await logIn(unlucky.email, PASSWORD)).status).toBe(200);
  });
});

describe('the profile', () => {
  test('takes any subset, merges preferences, and keeps the holder’s learner in step', async () => {
    const student = await school.student({ prefs: { language: 'zh-Hant' } });
    const account = await ok(student.patch('/me', { name: 'Sample Renamed', prefs: { reminders: false } }));

    expect(account).toMatchObject({
      prefs: { language: 'zh-Hant', reminders: false },
      learners: [{ name: 'Sample Renamed' }],
    });
    expect((await student.patch('/me', { prefs: { isAdmin: true } })).status).toBe(400);
    expect((await student.patch('/me', { prefs: { timeZone: 'Mars/Olympus' } })).status).toBe(400);
  });

  test('a child belongs to one family, and stays once they have class history', async () => {
    const [parent, stranger] = await school.students(2);
    const addChild = (name: string) => ok(parent.post('/me/learners', { name, ageBand: 'primary' }));
    const [booked, unbooked] = [await addChild('Sample Child 1'), await addChild('Sample Child 2')];
    const { id: classId } = await school.addClass();

    expect((await stranger.patch(`/me/learners/${booked.id}`, { name: 'Taken' })).status).toBe(404);
    expect((await stranger.post(`/classes/${classId}/enrollments`, { learnerId: booked.id })).status).toBe(404);
    await parent.join(classId, { learnerId: booked.id });
    expect((await parent.delete(`/me/learners/${booked.id}`)).body.code).toBe('learner_in_use');
    await ok(parent.delete(`/me/learners/${unbooked.id}`));
    expect((await ok(parent.get('/me'))).learners).toHaveLength(2);
  });
});

test('a login expires after 30 days', async () => {
  const student = await school.student();
  school.clock.advance(30 * DAY);
  expect((await student.get('/me')).status).toBe(401);
  expect(await ok(student.get('/auth/session'))).toEqual({ user: null });
});
