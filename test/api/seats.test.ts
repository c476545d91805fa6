import { Client as Connection } from 'pg';
import { sql } from 'kysely';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { DAYS } from '../../backend/src/contract/week.ts';
import { TIMES } from '../support/default-grid.ts';
import { HOUR } from '../../backend/src/platform/clock.ts';
import { Offers } from '../../backend/src/classes/enrollments/offers.ts';
import { ok, type Client } from '../support/client.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false });
let people: Client[];
beforeAll(async () => {
  people = await school.students(24);
});

/** Each test's classes get hours of their own, so that the same people can take part in all. */
const freeHours = DAYS.flatMap((day) => TIMES.filter((_, index) => index % 4 === 0).map((time) => ({ day, time })));
const newClass = (fields = {}) => school.addClass({ ...freeHours.pop(), ...fields });
const view = (classId: string) => ok(school.visitor().get(`/classes/${classId}`));
const statusOf = async (person: Client, { id }: { id: string }) => (await ok(person.get(`/enrollments/${id}`))).status;

/** A full class whose members and waitlist are the first of `people`, in order. */
async function fullClass(seats: number, waiting: number) {
  const { id: classId, day, time } = await newClass({ totalSpots: seats });
  const places = [];
  for (const person of people.slice(0, seats + waiting)) places.push(await person.join(classId, { waitlist: true }));
  return { classId, day, time, places };
}

async function raceForTheLastSeat() {
  const { id: classId } = await newClass();
  for (const member of people.slice(0, 4)) await member.join(classId);
  const answers = await Promise.all(people.slice(4).map((person) => person.post(`/classes/${classId}/enrollments`)));
  return { classId, answers };
}

describe('seats', () => {
  test('of 20 who race for the last seat, one joins and 19 hear that it is full', async () => {
    const { classId, answers } = await raceForTheLastSeat();

    expect(answers.filter(({ status }) => status === 201)).toHaveLength(1);
    expect(answers.filter(({ status, body }) => status === 409 && body.code === 'class_full')).toHaveLength(19);
    expect(await view(classId)).toMatchObject({ status: 'full', spotsLeft: 0, currentEnrollment: 5 });
  });

  test('with a forced pause the same race still sells one seat, and oversells once the lock and constraint are out', async () => {
    const { pool } = school.database;
    await pool.query(`
      create function pause() returns trigger language plpgsql as $$ begin perform pg_sleep(0.2); return new; end $$;
      create trigger pause before insert on enrollments for each row execute function pause()`);
    const soldInRace = async () => (await view((await raceForTheLastSeat()).classId)).currentEnrollment;
    try {
      expect(await soldInRace()).toBe(5);

      const query = Connection.prototype.query;
      vi.spyOn(Connection.prototype, 'query').mockImplementation(function (statement, ...rest) {
        const unlocked = statement.text && {
          ...statement,
          name: undefined,
          text: statement.text.replace(/for no key update/, ''),
        };
        return query.call(this, unlocked || statement, ...rest);
      });
      await pool.query('alter table enrollments disable trigger enforce_capacity');
      expect(await soldInRace()).toBeGreaterThan(5);
    } finally {
      await pool.query('alter table enrollments enable trigger enforce_capacity; drop function pause cascade');
    }
  });

  test('the database itself refuses a seat too many', async () => {
    const { classId } = await fullClass(2, 1);
    const refused = { constraint: 'enforce_capacity' };
    await expect(
      school.database.run(sql`update enrollments set status = 'enrolled' where class_id = ${classId}`),
    ).rejects.toMatchObject(refused);
    await expect(
      school.database.run(sql`update classes set total_spots = 1 where id = ${classId}`),
    ).rejects.toMatchObject(refused);
  });

  test('a double click takes one seat, and joining again after leaving is a new enrollment', async () => {
    const [person] = people;
    const { id: classId } = await newClass();
    const clicks = await Promise.all([1, 2, 3].map(() => person.post(`/classes/${classId}/enrollments`, {})));

    expect(clicks.map(({ status }) => status).toSorted()).toEqual([200, 200, 201]);
    expect(new Set(clicks.map(({ body }) => body.id)).size).toBe(1);
    expect(await ok(person.get(`/classes/${classId}`))).toMatchObject({ currentEnrollment: 1, isEnrolled: true });
    expect((await view(classId)).isEnrolled).toBe(false);

    const first = clicks[0].body;
    await ok(person.delete(`/enrollments/${first.id}`));
    expect((await person.join(classId)).id).not.toBe(first.id);
    expect(await statusOf(person, first)).toBe('left');
  });

  test('lowering the capacity while people join never leaves more members than seats', async () => {
    const { id: classId } = await newClass({ totalSpots: 8 });
    const joins = people.slice(0, 8).map((person) => person.post(`/classes/${classId}/enrollments`));
    const answers = await Promise.all([school.admin.patch(`/admin/classes/${classId}`, { totalSpots: 4 }), ...joins]);

    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    const { currentEnrollment, totalSpots } = await view(classId);
    expect(currentEnrollment).toBe(totalSpots);
  });

  test('a learner who joins two overlapping classes at once gets one, and is told of the other', async () => {
    const hour = freeHours.pop()!;
    const classes = [await school.addClass(hour), await school.addClass(hour)];
    const answers = await Promise.all(classes.map(({ id }) => people[0].post(`/classes/${id}/enrollments`)));

    expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409]);
    expect(answers.find(({ status }) => status === 409)!.body.detail).toBe(
      `${people[0].name} already has Mandarin on ${hour.day} at ${hour.time}`,
    );
  });

  test('the same hour in another term is no clash', async () => {
    const hour = freeHours.pop()!;
    await people[0].join((await school.addClass({ ...hour, lastDate: '2027-06-30' })).id);
    expect((await people[0].join((await school.addClass({ ...hour, firstDate: '2027-07-01' })).id)).status).toBe(
      'enrolled',
    );
  });

  test('nobody can see or touch another family’s enrollment', async () => {
    const { places } = await fullClass(1, 0);
    const path = `/enrollments/${places[0].id}`;
    const stranger = people[1];
    const attempts = [
      stranger.get(path),
      stranger.delete(path),
      stranger.post(`${path}/accept`),
      stranger.post(`${path}/decline`),
    ];
    expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([404, 404, 404, 404]);
  });

  test('a move that the new class refuses leaves the learner where they were', async () => {
    const { classId, places } = await fullClass(1, 1);
    const [crowded, roomy] = [await newClass({ totalSpots: 1 }), await newClass()];
    await people[5].join(crowded.id);
    const move = (to: string) => school.admin.post(`/admin/enrollments/${places[0].id}/move`, { classId: to });

    expect((await move(crowded.id)).body.code).toBe('class_full');
    expect(await view(classId)).toMatchObject({ currentEnrollment: 1, waitlistCount: 1 });
    expect((await move(roomy.id)).body).toMatchObject({ classId: roomy.id, status: 'enrolled' });
    expect(await statusOf(people[1], places[1])).toBe('offered');
  });
});

describe('the waitlist', () => {
  test('when two of five leave, the first two of three get offers that hold the seats', async () => {
    const { classId, places } = await fullClass(5, 3);
    expect(places.slice(5).map(({ waitlistPosition }) => waitlistPosition)).toEqual([1, 2, 3]);

    await Promise.all([0, 1].map((index) => ok(people[index].delete(`/enrollments/${places[index].id}`))));

    const { items } = await ok(school.admin.get(`/admin/classes/${classId}/enrollments`));
    expect(items.slice(3).map(({ id, status, waitlistPosition }) => [id, status, waitlistPosition])).toEqual([
      [places[5].id, 'offered', null],
      [places[6].id, 'offered', null],
      [places[7].id, 'waitlisted', 1],
    ]);
    expect(await view(classId)).toMatchObject({ status: 'full', currentEnrollment: 3, spotsLeft: 0 });
  });

  test('a freed seat goes to the head of the queue, not to a passer-by in the same instant', async () => {
    const { classId, places } = await fullClass(1, 1);
    const [, ...passersBy] = await Promise.all([
      people[0].delete(`/enrollments/${places[0].id}`),
      ...people.slice(2, 10).map((person) => person.post(`/classes/${classId}/enrollments`)),
    ]);

    expect(new Set(passersBy.map(({ body }) => body.code))).toEqual(new Set(['class_full']));
    expect((await ok(people[1].post(`/enrollments/${places[1].id}/accept`))).status).toBe('enrolled');
  });

  test('a declined offer passes on, and so does a new seat', async () => {
    const { classId, places } = await fullClass(1, 2);
    await ok(school.admin.patch(`/admin/classes/${classId}`, { totalSpots: 2 }));
    await ok(people[1].post(`/enrollments/${places[1].id}/decline`));

    expect((await people[1].post(`/enrollments/${places[1].id}/accept`)).body.code).toBe('offer_closed');
    expect(await statusOf(people[2], places[2])).toBe('offered');
  });

  test('someone whose other class clashes is passed over and keeps their place', async () => {
    const { classId, day, time, places } = await fullClass(1, 2);
    const other = await people[1].join((await school.addClass({ day, time })).id);
    await ok(people[0].delete(`/enrollments/${places[0].id}`));
    expect(await ok(people[1].get(`/enrollments/${places[1].id}`))).toMatchObject({
      status: 'waitlisted',
      waitlistPosition: 1,
    });
    expect(await statusOf(people[2], places[2])).toBe('offered');

    await ok(people[2].post(`/enrollments/${places[2].id}/decline`));
    await ok(people[1].delete(`/enrollments/${other.id}`));
    await school.app.get(Offers).revisitWaitlists();
    expect(await statusOf(people[1], places[1])).toBe('offered');
    expect((await view(classId)).spotsLeft).toBe(0);
  });

  test('staff can put someone first, and record their yes', async () => {
    const { places } = await fullClass(1, 2);
    expect((await ok(school.admin.post(`/admin/enrollments/${places[2].id}/prioritise`))).waitlistPosition).toBe(1);
    await ok(school.admin.delete(`/admin/enrollments/${places[0].id}`));

    expect((await ok(school.admin.post(`/admin/enrollments/${places[2].id}/accept`))).status).toBe('enrolled');
    expect(await statusOf(people[1], places[1])).toBe('waitlisted');
  });

  test('cancelling ends every place and offers nothing', async () => {
    const { classId, places } = await fullClass(1, 2);
    await ok(school.admin.post(`/admin/classes/${classId}/cancel`, { reason: 'Other' }));

    expect(await Promise.all(places.map((place, index) => statusOf(people[index], place)))).toEqual(
      Array(3).fill('cancelled'),
    );
    expect((await people[5].post(`/classes/${classId}/enrollments`, { waitlist: true })).body.code).toBe(
      'class_not_open',
    );
  });

  test('an offer whose mail never leaves still expires, and one accepted as it expires has one outcome', async () => {
    const { classId, places } = await fullClass(1, 2);
    await ok(people[0].delete(`/enrollments/${places[0].id}`));
    school.clock.advance((24 + 48) * HOUR - 1);

    const accepting = people[1].post(`/enrollments/${places[1].id}/accept`);
    school.clock.advance(1);
    const [answer] = await Promise.all([accepting, school.app.get(Offers).expireDue()]);

    const outcome = [answer.status, await statusOf(people[1], places[1]), await statusOf(people[2], places[2])];
    expect([
      [200, 'enrolled', 'waitlisted'],
      [409, 'expired', 'offered'],
    ]).toContainEqual(outcome);
    expect((await view(classId)).spotsLeft).toBe(0);
  });
});
