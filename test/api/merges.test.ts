import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { Replies } from '../../backend/src/notifications/whatsapp/replies.ts';
import { DAY } from '../../backend/src/platform/clock.ts';
import { PASSWORD, ok } from '../support/client.ts';
import { HSK_3, MONDAY, WEDNESDAY, namesOf, newCourse } from '../support/forming.ts';
import { lessonsOf } from '../support/lessons.ts';
import { subjectsFor } from '../support/mail.ts';
import { toTell } from '../support/reaching.ts';
import { schoolForFile } from '../support/school.ts';
import { upload } from '../support/spreadsheets.ts';

const school = schoolForFile();
const post = (path, body?) => ok(school.admin.post(path, body));
const studentAt = (id) => ok(school.admin.get(`/admin/students/${id}`));
const notesOn = async (id) => (await ok(school.admin.get(`/admin/students/${id}/notes`))).items.map(({ text }) => text);
const addChild = (family, name) => ok(family.post('/me/learners', { name, ageBand: 'primary' }));
const walkIn = (fields) =>
  post('/admin/walk-ins', { name: 'Sample Parent', phone: '6004 0200', ageBand: 'primary', ...fields });

/** Previews the merge, which must change nothing, and then makes it, which must give the same answer. */
async function merge(what: 'students' | 'accounts', id, body) {
  await school.settle();
  const before = await placesNaming(body.duplicateId);
  const preview = await post(`/admin/${what}/${id}/merge?dryRun=true`, body);
  expect(await placesNaming(body.duplicateId)).toEqual(before);
  const outcome = await post(`/admin/${what}/${id}/merge`, body);
  expect(outcome).toEqual(preview);
  await school.settle();
  return outcome;
}

/** Every column that holds the id in any row, be it inside JSON, an array or a key. */
async function placesNaming(id: string) {
  const columns = await school.database.rows<{ tableName: string; columnName: string }>(sql`
    select table_name, column_name from information_schema.columns join pg_tables on tablename = table_name and schemaname = table_schema
    where table_schema = 'public' and udt_name in ('uuid', '_uuid', 'text', 'jsonb') order by 1, 2`);
  const probes = columns.map(
    ({ tableName, columnName }) => sql`
      select ${`${tableName}.${columnName}`}::text as place
      where exists (select from ${sql.table(tableName)} where ${sql.ref(columnName)}::text like ${`%${id}%`})`,
  );
  return (await school.database.rows<{ place: string }>(sql.join(probes, sql` union all `))).map(({ place }) => place);
}

/** The merge's own event names the duplicate. */
const NOTHING_LEFT = ['events.payload'];

/** What a merge does with each column that points at a learner or an account. Move it in a handler of `learner.merged` or `account.merged`. */
const MERGED_COLUMNS = {
  'account_links.user_id': 'ended',
  'announcements.author_id': 'moved',
  'attendance.learner_id': 'moved',
  'availability_requests.former_user_id': 'moved',
  'availability_requests.learner_id': 'moved',
  'calendar_feeds.user_id': 'ended',
  'credits.learner_id': 'moved',
  'discounts.learner_id': 'moved',
  'enrollments.learner_id': 'moved',
  'events.actor_id': 'moved',
  'events.learner_id': 'moved',
  'events.user_id': 'moved',
  'fees.learner_id': 'moved',
  'fees.user_id': 'moved',
  'guests.learner_id': 'moved',
  'learner_notes.author_id': 'moved',
  'learner_notes.learner_id': 'moved',
  'learners.user_id': 'moved',
  'login_sessions.user_id': 'ended',
  'notice_parts.learner_id': 'moved',
  'notice_parts.user_id': 'moved',
  'notices.learner_id': 'moved',
  'notices.user_id': 'moved',
  'payers.user_id': 'moved',
  'payment_claims.user_id': 'moved',
  'staff_deliveries.done_by_id': 'moved',
  'staff_deliveries.opened_by_id': 'moved',
  'stored_answers.user_id': 'ended',
  'tutors.user_id': 'refused',
  'whatsapp_replies.done_by_id': 'moved',
  'whatsapp_replies.user_id': 'moved',
};

test('every column that points at a learner or an account is one that merging handles, and none is left behind', async () => {
  const pointing = await school.database.rows<{ place: string }>(sql`
    select attrelid::regclass || '.' || attname as place
    from pg_attribute join pg_class on pg_class.oid = attrelid
    where relkind = 'r' and relnamespace = 'public'::regnamespace and not attisdropped and (
      attname ~ '(user|learner|actor|author|account|family|student|guardian|holder|_by)_ids?$' or exists (
        select from pg_constraint
        where conrelid = attrelid and attnum = any(conkey) and confrelid in ('users'::regclass, 'learners'::regclass)
      )
    )`);
  expect(pointing.map(({ place }) => place).toSorted()).toEqual(Object.keys(MERGED_COLUMNS));

  // A new column needs a row here too, so that listing it is not enough.
  const [kept, duplicate] = [await school.student({ name: 'Sample Twice' }), await school.desk()];
  await ok(duplicate.patch('/me', { name: 'Twice Sample' }));
  await ok(duplicate.post(`/admin/students/${duplicate.learnerId}/notes`, { text: 'Made up' }));
  await ok(duplicate.patch('/me', { phone: '+85255558765' }));
  const told = await ok(
    school.admin.post('/admin/walk-ins', {
      name: 'Sample Told',
      phone: '5555 8766',
      classId: (await school.addClass()).id,
    }),
  );
  await ok(duplicate.post('/admin/announcements', { subject: 'Sample', message: 'Made up.' }));
  const entry = (await toTell(school)).find(({ accountId }) => accountId === told.userId);
  for (const step of ['open', 'done']) await ok(duplicate.post(`/admin/to-tell/${entry.id}/${step}`));
  await school.app.get(Replies).receive({
    metaId: 'wamid.1',
    phone: '+85255558765',
    profileName: '',
    type: 'text',
    text: 'Made up',
    isStop: false,
  });
  await ok(duplicate.post(`/admin/replies/${(await ok(duplicate.get('/admin/replies'))).items[0].id}/done`));
  await ok(school.admin.delete(`/admin/staff/${duplicate.id}`));
  const [course, removed] = [await newCourse(school), await addChild(duplicate, 'Sample Removed')];
  for (const learnerId of [duplicate.learnerId, removed.id])
    await ok(course.submit(duplicate, MONDAY, { ...HSK_3, learnerId }));
  await ok(duplicate.delete(`/me/learners/${removed.id}`));
  const { id: classId } = await school.addClass({ day: 'Monday', price: { amount: 10_000, per: 'lesson' } });
  await ok(duplicate.send('POST', `/classes/${classId}/enrollments`, {}, { 'Idempotency-Key': 'once' }));
  await mark(classId, { [duplicate.learnerId]: 'excused' });
  await post('/admin/credits', { learnerId: duplicate.learnerId, classTypeId: school.mandarin });
  const [visited] = await lessonsOf(school, (await school.addClass({ day: 'Sunday' })).id);
  await ok(duplicate.post(`/lessons/${visited.id}/guests`, { kind: 'makeup' }));
  await ok(school.admin.put(`/admin/students/${duplicate.learnerId}/discount`, { percent: 5 }));
  await post(`/admin/accounts/${duplicate.id}/billing-runs`, { month: '2027-03' });
  await ok(duplicate.post('/me/payment-claims', new FormData()));
  await ok(duplicate.post('/me/calendar-feed'));
  await ok(duplicate.post('/auth/forgot-password', { email: duplicate.email }));
  await school.settle();
  const filled = [...(await placesNaming(duplicate.id)), ...(await placesNaming(duplicate.learnerId))];
  expect(filled).toEqual(
    expect.arrayContaining(Object.keys(MERGED_COLUMNS).filter((place) => MERGED_COLUMNS[place] !== 'refused')),
  );

  await merge('accounts', kept.id, { duplicateId: duplicate.id });
  expect([await placesNaming(duplicate.id), await placesNaming(duplicate.learnerId)]).toEqual([
    NOTHING_LEFT,
    NOTHING_LEFT,
  ]);
  const inherited = [...(await placesNaming(kept.id)), ...(await placesNaming(kept.learnerId))];
  expect(inherited).toEqual(
    expect.arrayContaining(Object.keys(MERGED_COLUMNS).filter((place) => MERGED_COLUMNS[place] === 'moved')),
  );
});

async function mark(classId, marks) {
  const [{ id }] = (await ok(school.admin.get(`/admin/lessons?classId=${classId}`))).items;
  const body = { marks: Object.entries(marks).map(([learnerId, status]) => ({ learnerId, status })) };
  await ok(school.admin.patch(`/admin/lessons/${id}/attendance`, body));
  return id;
}

describe('two learners', () => {
  test('become one with a single seat, request and line on each register, and the freed seat is offered', async () => {
    const [parent, next] = await school.students(2);
    const [kept, twin] = [await addChild(parent, '葉子晴'), await addChild(parent, 'Yip Tsz Ching')];
    const { id: classId } = await school.addClass({ totalSpots: 2 });
    const course = await newCourse(school);
    await parent.join(classId, { learnerId: twin.id });
    const older = await ok(course.submit(parent, MONDAY, { ...HSK_3, learnerId: twin.id }));
    await school.travel(7 * DAY + DAY / 2);
    await parent.join(classId, { learnerId: kept.id });
    await next.join(classId, { waitlist: true });
    await ok(course.submit(parent, WEDNESDAY, { ...HSK_3, learnerId: kept.id }));
    await school.travel(DAY);
    const lessons = (await ok(school.admin.get(`/admin/lessons?classId=${classId}&from=2027-03-01`))).items;
    const register = (index) => `/admin/lessons/${lessons[index].id}/attendance`;
    const marks = [
      { learnerId: kept.id, status: 'absent' },
      { learnerId: twin.id, status: 'present' },
    ];
    await ok(school.admin.patch(register(1), { marks }));
    await ok(school.admin.patch(`/admin/students/${kept.id}`, { alert: 'Asthma' }));
    await ok(school.admin.patch(`/admin/students/${twin.id}`, { alert: 'Nuts' }));
    await post(`/admin/students/${twin.id}/notes`, { text: 'Grandmother collects' });
    await school.settle();
    const mailed = subjectsFor(school, parent);

    const { consequences } = await merge('students', kept.id, { duplicateId: twin.id });
    expect(consequences).toEqual([
      expect.stringContaining('葉子晴 has two places'),
      expect.stringContaining(`${next.name} is offered`),
    ]);
    expect(await studentAt(kept.id)).toMatchObject({
      alert: 'Asthma; Nuts',
      family: [{ isHolder: true }, { name: '葉子晴' }],
      places: [{ classId, status: 'enrolled' }],
      requests: [{ id: older.id, availabilities: [...MONDAY, ...WEDNESDAY] }],
      attendance: { counts: { present: 1, absent: 0 } },
    });
    for (const index of [0, 1, 2])
      expect(namesOf((await ok(school.admin.get(register(index)))).items)).toEqual(['葉子晴']);
    expect((await notesOn(kept.id)).toSorted()).toEqual(['Also recorded as Yip Tsz Ching', 'Grandmother collects']);
    expect((await next.enrollments())[0].status).toBe('offered');
    expect(subjectsFor(school, parent)).toEqual(mailed);
    expect(await placesNaming(twin.id)).toEqual(NOTHING_LEFT);
    expect((await school.admin.post(`/admin/students/${kept.id}/merge`, { duplicateId: twin.id })).status).toBe(404);
  });

  test("are refused if they would be in two lessons at once, are one record, or one holds another family's account", async () => {
    const [one, other] = [await walkIn({ childName: 'Sample Kid' }), await walkIn({ childName: 'Sample Kid' })];
    for (const { learnerId } of [one, other])
      await post(`/admin/classes/${(await school.addClass({ day: 'Friday' })).id}/enrollments`, { learnerId });
    const attempt = async (duplicateId) =>
      (await school.admin.post(`/admin/students/${one.learnerId}/merge`, { duplicateId })).body.code;
    expect(await attempt(other.learnerId)).toBe('learner_clash');
    expect(await attempt(one.learnerId)).toBe('invalid_input');
    expect(await attempt((await school.student()).learnerId)).toBe('holds_account');
    expect((await studentAt(other.learnerId)).places).toHaveLength(1);
  });

  test('a seat that a parent took by mistake moves to their child, and the parent stays', async () => {
    const parent = await school.student();
    const child = await addChild(parent, 'Sample Child');
    await parent.join((await school.addClass({ day: 'Sunday' })).id);
    expect((await merge('students', child.id, { duplicateId: parent.learnerId })).learners).toMatchObject([
      { id: parent.learnerId, isStudent: false },
      { id: child.id, status: 'enrolled' },
    ]);
  });
});

describe('two families', () => {
  test('keep every learner and contact, and the children of one name become one', async () => {
    const [mother, father] = [await school.student(), await school.student({ phone: '6004 0201' })];
    await school.database.run(sql`update users set email_confirmed_at = now() where id = ${mother.id}`);
    await addChild(mother, '羅曉嵐');
    for (const name of ['罗 晓岚', '羅曉峰']) await addChild(father, name);

    const { learners } = await merge('accounts', mother.id, { duplicateId: father.id });
    expect(namesOf(learners)).toEqual([mother.name, father.name, '羅曉嵐', '羅曉峰'].toSorted());
    expect(await notesOn(mother.learnerId)).toEqual([`Other contact: ${father.email}, +85260040201`]);
    expect([(await mother.get('/me')).status, (await father.get('/me')).status]).toEqual([200, 401]);
  });

  test('a phone-only family takes over the login of its duplicate, unless that address was never confirmed', async () => {
    for (const isConfirmed of [true, false]) {
      const { userId } = await walkIn({ childName: 'Sample Child' });
      const online = await school.student({ name: 'Parent Sample' });
      if (isConfirmed)
        await school.database.run(sql`update users set email_confirmed_at = now() where id = ${online.id}`);
      await school.settle();
      const mailed = subjectsFor(school, online).length;

      const { learners } = await merge('accounts', userId, { duplicateId: online.id });
      expect(learners).toMatchObject([{ email: online.email, phone: '+85260040200' }, { name: 'Sample Child' }]);
      const login = await school.visitor().post('/auth/login', { email: online.email, password: PASSWORD });
      expect([login.status, subjectsFor(school, online).length - mailed]).toEqual(isConfirmed ? [200, 0] : [401, 1]);
    }
  });

  test("a family's only login is not dropped for an address that nobody has claimed", async () => {
    const { userId } = await walkIn({ email: 'unclaimed@example.com', phone: '6004 0202' });
    const online = await school.student();
    const { body } = await school.admin.post(`/admin/accounts/${userId}/merge`, { duplicateId: online.id });
    expect([body.code, (await online.get('/me')).status]).toEqual(['account_claimed', 200]);
  });

  test('alerts that are too long together are refused, not cut', async () => {
    const { learnerId } = await walkIn({ phone: '6004 0203', alert: 'a'.repeat(120) });
    const { body } = await school.admin.post('/admin/walk-ins', { learnerId, alert: 'b'.repeat(120) });
    expect(body.errors.alert).toMatch(/over 200 characters/);
  });

  test('a sheet from before their merge is flagged, and so is a phone that a family with an address has', async () => {
    const header = 'Name,Email,Phone,Parent,Age';
    const sheet = `${header}\nSample Kay,kay@example.com,6004 0204,Sample Mother,8\nSample Ken,ken@example.com,6004 0205,Sample Father,9`;
    await ok(upload(school.admin, sheet));
    const [kay, ken] = await Promise.all(
      ['kay@', 'ken@'].map(async (q) => (await ok(school.admin.get(`/admin/students?q=${q}`))).items[0].userId),
    );
    await merge('accounts', kay, { duplicateId: ken });

    const { rows } = await ok(upload(school.admin, `${sheet}\nSample Kim,,6004 0204,Sample Mother,7`, 'dryRun=true'));
    expect(rows.slice(1).map(({ notes }) => notes.join())).toEqual([
      expect.stringContaining('already a learner, under kay@example.com'),
      expect.stringContaining('kay@example.com has the same phone'),
    ]);
  });

  test('the desk merges no account that has a role, and nobody merges a role away', async () => {
    const [desk, family] = [await school.desk(), await school.student()];
    const child = await addChild(family, 'Sample Child');
    const attempts = [
      desk.post(`/admin/accounts/${school.admin.id}/merge`, { duplicateId: family.id }),
      desk.post(`/admin/accounts/${family.id}/merge?dryRun=true`, { duplicateId: school.admin.id }),
      desk.post(`/admin/accounts/${desk.id}/merge`, { duplicateId: family.id }),
      desk.post(`/admin/students/${school.admin.learnerId}/merge`, { duplicateId: child.id }),
      school.admin.post(`/admin/accounts/${family.id}/merge`, { duplicateId: desk.id }),
    ];
    expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([403, 403, 403, 403, 409]);
    await ok(desk.post(`/admin/accounts/${family.id}/merge`, { duplicateId: (await walkIn({})).userId }));
  });
});
