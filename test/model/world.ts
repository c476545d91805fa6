/** A small, crowded school for random actions: few hours and seats, so that clashes and waitlists are the rule. */
import { addDays } from '../../backend/src/contract/dates.ts';
import { seededRandom } from '../faults/random.ts';
import { ok, type Client } from '../support/client.ts';
import type { School } from '../support/school.ts';

export const DAYS = ['Monday', 'Tuesday', 'Friday'];
export const TIMES = ['4:00 PM', '4:30 PM', '5:15 PM'];

export interface Family {
  client: Client;
  learnerIds: string[];
  feed: string;
}

export async function makeWorld(school: School, seed: number) {
  const random = seededRandom(seed, 'model');
  const tutors = [];
  for (const letter of 'abc') {
    tutors.push(await school.addTutor({ name: `Sample Tutor ${letter}`, email: `tutor-${letter}@example.com` }));
  }
  const rooms = [];
  for (const letter of 'ab') rooms.push(await ok(school.admin.post('/admin/rooms', { name: `Sample Room ${letter}` })));
  await ok(school.admin.patch('/admin/settings', { makeUpCredits: true }));
  const world = {
    school,
    admin: school.admin,
    random,
    tutors,
    rooms,
    families: [] as Family[],
    today: () => new Date(+school.clock.now() + 8 * 3_600_000).toISOString().slice(0, 10),
    soon: (...days: number[]) => addDays(world.today(), random.pick(days)),

    async addFamily() {
      const client = await school.student();
      const learnerIds = [client.learnerId];
      if (random.chance(0.6)) {
        learnerIds.push(
          (await ok(client.post('/me/learners', { name: `Child of ${client.name}`, ageBand: 'primary' }))).id,
        );
      }
      const { url } = await ok(client.post('/me/calendar-feed'));
      world.families.push({ client, learnerIds, feed: new URL(url).pathname.replace('/api', '') });
    },
  };
  for (let count = 0; count < 5; count++) await world.addFamily();
  for (const [index, tutor] of tutors.entries()) {
    const { id } = await school.addClass({
      day: DAYS[index],
      time: TIMES[0],
      totalSpots: 2,
      tutorId: tutor.id,
      roomId: rooms[index]?.id,
      allowsTrials: true,
    });
    for (const { client, learnerIds } of world.families.slice(index, index + 3)) {
      await client.join(id, { learnerId: random.pick(learnerIds), waitlist: true });
    }
  }
  await school.addClass({ day: DAYS[2], time: TIMES[2], totalSpots: 2, allowsTrials: true });
  await school.sweep();
  return world;
}

export type World = Awaited<ReturnType<typeof makeWorld>>;
