import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ok } from '../support/client.ts';
import { MONDAY, WEDNESDAY, namesOf, newCourse, offerOf, requestOf } from '../support/forming.ts';
import { startSchool, type School } from '../support/school.ts';

let school: School;
beforeAll(async () => {
  school = await startSchool();
});
afterAll(() => school.stop());

const approve = (id: string, body?: object) => school.admin.post(`/admin/proposals/${id}/approve`, body);
const edit = (id: string, body: object) => school.admin.patch(`/admin/proposals/${id}`, body);
const idsOf = (learners: { learnerId: string }[]) => learners.map(({ learnerId }) => learnerId);

describe('what is proposed', () => {
  test('two who can do only Monday, two only Wednesday and two both make two classes of three', async () => {
    const course = await newCourse(school);
    await Promise.all([
      course.waiters(2, MONDAY),
      course.waiters(2, WEDNESDAY),
      course.waiters(2, [...MONDAY, ...WEDNESDAY]),
    ]);
    const proposals = await course.proposals();
    expect(proposals.map(({ day, members }) => `${day} ${members.length}`).sort()).toEqual(['Monday 3', 'Wednesday 3']);
    expect(await ok(school.admin.get('/admin/matching'))).toMatchObject({
      waiting: 6,
      proposed: 6,
      proposals: 2,
      isRunning: false,
    });
  });

  test('different levels or age bands at one hour make no class, until an age band changes', async () => {
    const course = await newCourse(school);
    const hsk = (goalLevel: string) => ({ goal: 'hsk', goalLevel });
    const goals = [
      hsk('1'),
      hsk('5'),
      { goal: 'exam', examType: 'IB HL', examYearPhase: 'Year 1' },
      hsk('2'),
      hsk('2'),
    ];
    const [parent] = await Promise.all(goals.map((goal) => course.waiter(MONDAY, goal)));
    const child = await ok(parent.post('/me/learners', { name: 'Sample Child', ageBand: 'primary' }));
    await ok(course.submit(parent, MONDAY, { ...hsk('2'), learnerId: child.id }));
    expect(await course.proposals()).toEqual([]);
    expect((await course.requests()).map(({ reason }) => reason)).toEqual(Array(6).fill('too_few'));

    await ok(parent.patch(`/me/learners/${child.id}`, { ageBand: 'adult' }));
    expect(await course.proposals()).toMatchObject([{ track: 'hsk:2:adult', members: { length: 3 } }]);
  });

  test('three who mark only 8:00 PM get a class from 8 to 9, which keeps its identity when a fourth comes', async () => {
    const course = await newCourse(school);
    const three = await course.waiters(3, ['Friday-8:00 PM']);
    const [first] = await course.proposals();
    expect(first).toMatchObject({ day: 'Friday', time: '8:00 PM', lessonMinutes: 60 });
    expect(await requestOf(three[0])).toMatchObject({ status: 'waiting', isProposed: true });

    const fourth = await course.waiter(['Friday-8:00 PM']);
    const [second] = await course.proposals();
    expect([second.id, namesOf(second.members)]).toEqual([first.id, namesOf([...three, fourth])]);
    expect((await approve(first.id, { version: first.version })).body.code).toBe('proposal_changed');

    await ok(school.admin.post(`/admin/accounts/${fourth.id}/close`));
    expect(await course.proposals()).toMatchObject([{ id: first.id, members: { length: 3 } }]);
    expect(await course.heatmap()).toEqual({ 'Friday-8:00 PM': 3 });
  });

  test('free seats are filled before a class is opened, and only at the same level', async () => {
    const course = await newCourse(school);
    const monday = { classTypeId: course.id, day: 'Monday' };
    await school.addClass({ ...monday, track: 'hsk:4:adult' });
    const { id: classId } = await school.addClass({ ...monday, track: 'hsk:3:adult' });
    const waiters = await course.waiters(3);
    expect(await course.proposals()).toMatchObject([{ kind: 'existing_class', classId, members: { length: 3 } }]);
    expect(await course.approve()).toBe(classId);
    expect(await offerOf(waiters[0])).toMatchObject({ classId, source: 'proposal' });
  });

  test('an archived class type gets no new class, but its free seats are still filled', async () => {
    const course = await newCourse(school);
    const { id: classId } = await school.addClass({ classTypeId: course.id, day: 'Wednesday', track: 'hsk:3:adult' });
    await Promise.all([course.waiters(3), course.waiter(WEDNESDAY)]);
    await ok(school.admin.patch(`/admin/class-types/${course.id}`, { isActive: false }));
    expect(await course.proposals()).toMatchObject([{ classId }]);
    expect(await course.requests('reason=archived')).toHaveLength(3);
    expect(await course.nearMisses()).toEqual([]);
  });

  test('a change that does not touch the pool starts no run', async () => {
    const finishedAt = async () => {
      await school.settle();
      return (await ok(school.admin.get('/admin/matching'))).finishedAt;
    };
    const before = await finishedAt();
    school.clock.advance(1000);
    await (await school.student()).join((await school.addClass()).id);
    expect(await finishedAt()).toBe(before);
  });
});

describe('staff', () => {
  test('change the time, tutor and members, which the server checks and matching then leaves alone', async () => {
    const course = await newCourse(school, { needsTutor: true });
    const waiters = await course.waiters(4, [...MONDAY, ...WEDNESDAY]);
    expect((await course.requests())[0].reason).toBe('no_tutor');
    const tutor = await school.addTutor({ availability: [...MONDAY, ...WEDNESDAY] });
    onTestFinished(() => ok(school.admin.patch(`/admin/tutors/${tutor.id}`, { isActive: false })));
    await school.addClass({ day: 'Monday', tutorId: tutor.id });
    const [proposal] = await course.proposals();
    expect(proposal).toMatchObject({ day: 'Wednesday', tutorName: 'Sample Tutor', otherTimes: [] });

    const refusalOf = async (changes: object) => (await edit(proposal.id, changes)).body.errors;
    expect(await refusalOf({ day: 'Monday' })).toEqual({
      tutorId: 'Sample Tutor has another class or proposal on Monday at 7:00 PM.',
    });
    expect((await refusalOf({ time: '9:00 AM' })).learnerIds).toContain(
      `${waiters[0].name} is not free on Wednesday at 9:00 AM`,
    );
    expect(await refusalOf({ tutorId: null })).toEqual({ tutorId: 'This class type needs a tutor.' });
    expect(await refusalOf({ learnerIds: idsOf(waiters.slice(2)) })).toEqual({
      learnerIds: 'A class needs at least 3 learners.',
    });
    expect(await refusalOf({ totalSpots: 3 })).toEqual({ learnerIds: 'There is room for only 3.' });

    await ok(school.admin.patch(`/admin/class-types/${course.id}`, { needsTutor: false }));
    await ok(edit(proposal.id, { day: 'Monday', tutorId: null, learnerIds: idsOf(waiters.slice(1)) }));
    expect(await course.proposals()).toMatchObject([
      {
        id: proposal.id,
        day: 'Monday',
        isEdited: true,
        members: { length: 3 },
        otherTimes: [{ day: 'Wednesday', time: '7:00 PM' }],
      },
    ]);
    const { classId } = await ok(approve(proposal.id, { meetingLink: 'https://example.com/room' }));
    expect(await ok(school.admin.get(`/admin/classes/${classId}`))).toMatchObject({
      day: 'Monday',
      status: 'pending',
      openOffers: 3,
      track: 'hsk:3:adult',
      meetingLink: 'https://example.com/room',
    });
    expect(await course.proposals(), 'whoever was taken out stays out').toEqual([]);
  });

  test('who approve at once get one class, and whoever loses a learner is told who was taken', async () => {
    const course = await newCourse(school);
    const [shared] = await Promise.all([
      course.waiter([...MONDAY, ...WEDNESDAY]),
      course.waiters(3, MONDAY),
      course.waiters(2, WEDNESDAY),
    ]);
    const {
      Monday: [monday],
      Wednesday: [wednesday],
    } = Object.groupBy(await course.proposals(), ({ day }) => day);
    await ok(edit(monday.id, { learnerIds: [...idsOf(monday.members), shared.learnerId] }));

    const race = await Promise.all([approve(monday.id), approve(monday.id)]);
    expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(race.find(({ status }) => status === 409)!.body.detail).toContain(shared.name);
    const lost = await approve(wednesday.id);
    expect([lost.status, lost.body.detail]).toEqual([
      409,
      expect.stringContaining(`${shared.name} was taken by another class`),
    ]);
    expect(await shared.enrollments()).toHaveLength(1);
  });

  test('cannot offer a seat to a learner who withdrew or joined a class before matching caught up', async () => {
    const [roomy, tight] = [await newCourse(school), await newCourse(school)];
    const [[withdrawer], [joiner]] = await Promise.all([roomy.waiters(4), tight.waiters(3)]);
    const other = await school.addClass({ classTypeId: tight.id });
    const [[ofFour], [ofThree]] = [await roomy.proposals(), await tight.proposals()];

    await school.database.transaction(async () => {
      await school.database.lock('matching.run');
      await ok(withdrawer.delete(`/availability/${withdrawer.requestId}`));
      await joiner.join(other.id);
      expect(await ok(approve(ofFour.id))).toMatchObject({ offered: 3, leftOut: [`${withdrawer.name} has withdrawn`] });
      expect((await approve(ofThree.id)).body.detail).toBe(
        `${joiner.name} was taken by another class. A class needs at least 3 learners.`,
      );
    });
    expect([await offerOf(withdrawer), await offerOf(joiner)]).toEqual([undefined, undefined]);
  });

  test('dismiss a proposal, which stays away until it is restored or its inputs change', async () => {
    const course = await newCourse(school);
    const [waiter] = await course.waiters(3, [...MONDAY, ...WEDNESDAY]);
    const dismiss = async () => {
      const [{ id }] = await course.proposals();
      await ok(school.admin.post(`/admin/proposals/${id}/dismiss`));
      expect(await course.proposals()).toEqual([]);
      return id;
    };
    await ok(school.admin.post(`/admin/proposals/${await dismiss()}/restore`));
    await dismiss();
    expect(await course.requests('reason=dismissed')).toHaveLength(3);

    await ok(course.submit(waiter, MONDAY));
    expect(await course.proposals()).toHaveLength(1);
    expect(await course.proposals('status=dismissed')).toEqual([]);
  });

  test('may leave approval to the worker, which waits for uninvited families and respects a cancellation', async () => {
    const course = await newCourse(school);
    const [imported, other] = await course.waiters(3);
    await school.database.run(sql`update users set is_invited = false where id = ${imported.id}`);
    const [proposal] = await course.proposals();
    expect(namesOf(proposal.members.filter(({ isContactable }) => !isContactable))).toEqual([imported.name]);
    expect((await approve(proposal.id)).body).toMatchObject({
      code: 'not_invited',
      detail: expect.stringContaining(imported.name),
    });

    await ok(school.admin.patch('/admin/settings', { autoApprove: true }));
    onTestFinished(() => ok(school.admin.patch('/admin/settings', { autoApprove: false })));
    expect(await course.proposals()).toHaveLength(1);
    expect(await offerOf(other)).toBeUndefined();

    await ok(school.admin.post('/admin/invitations', { userIds: [imported.id] }));
    expect(await course.proposals()).toEqual([]);
    const { classId } = await offerOf(imported);
    await ok(school.admin.post(`/admin/classes/${classId}/cancel`, { reason: 'Other' }));
    expect(await course.requests('reason=dismissed')).toHaveLength(3);
    expect(await offerOf(other)).toBeUndefined();
  });
});
