import { ok, PASSWORD, type Client } from '../support/client.ts';
import { HSK_3, MONDAY } from '../support/forming.ts';
import type { startMailServer } from '../support/mail-server.ts';
import { tokenIn } from '../support/mail.ts';
import { applicationForm } from '../support/resumes.ts';
import { waitFor } from '../support/wait-for.ts';

/** A running school whose clock stands at `TEST_START`: Monday 1 March 2027, 10:00 AM. */
export interface Venue {
  admin: Client;
  visitor(): Client;
  mailbox: Awaited<ReturnType<typeof startMailServer>>;
  /** Starts another school, which has no mail server and no admin yet. The token is its set-up link's. */
  unclaimedSchool(): Promise<{ visitor: Client; token: string }>;
}

/** Makes the records that a call needs, over HTTP. All are new each time, so that calls work in any order. */
export function stageOn(venue: Venue) {
  const { admin, mailbox } = venue;
  let count = 0;

  async function eventually<Found>(what: string, find: () => Found | Promise<Found>) {
    let found: Found;
    await waitFor(what, async () => (found = await find()), { timeout: 30_000, interval: 50 });
    return found;
  }

  const stage = {
    ...venue,
    name: (what: string) => `Sample ${what} ${++count}`,
    email: () => `sample${++count}@example.com`,

    /** Posts as the admin, and gives the answer's body. */
    post: (path: string, body?: unknown) => ok(admin.post(path, body)),

    /** The first item of an admin's list, once it has one. */
    first: (path: string, as = admin) => eventually(path, async () => (await ok(as.get(path))).items[0]),

    /** The token of a link to `page`, once one has been mailed to that address. */
    mailedToken: (address: string, page: string) =>
      eventually(`a link to ${page}`, () => {
        const text = mailbox.to(address).findLast((mail) => mail.text.includes(`${page}?token=`))?.text;
        return text && tokenIn({ text: text.slice(text.indexOf(`${page}?token=`)) });
      }),

    family: () => venue.visitor().register({ name: stage.name('Student'), email: stage.email() }),

    tutor: (fields = {}) =>
      stage.post('/admin/tutors', { name: stage.name('Tutor'), languages: ['mandarin'], ...fields }),

    /** A tutor who is logged in as `client`. */
    async teacher() {
      const { id, email } = await stage.tutor({ email: stage.email() });
      await stage.post(`/admin/tutors/${id}/invite`);
      const [client, token] = [venue.visitor(), await stage.mailedToken(email, '/reset-password')];
      await ok(client.post('/auth/reset-password', { token, password: PASSWORD }));
      return { id, client };
    },

    course: (fields = {}) =>
      stage.post('/admin/class-types', { name: stage.name('Course'), language: 'mandarin', ...fields }),

    room: () => stage.post('/admin/rooms', { name: stage.name('Room') }),

    level: async () => stage.post(`/admin/class-types/${(await stage.course()).id}/levels`, { name: 'P3' }),

    /** A member whose seat in the next term is held. */
    async renewal() {
      const { classId, family } = await stage.seat();
      const term = { name: stage.name('Term'), classIds: [classId], firstDate: '2027-04-05', lastDate: '2027-04-30' };
      const { termId, classes } = await stage.post('/admin/terms', term);
      return { termId, classId: classes[0].newClassId, learnerId: family.learnerId };
    },

    async application() {
      const email = stage.email();
      await ok(venue.visitor().post('/applications', applicationForm({ email })));
      return stage.first(`/admin/applications?q=${email}`);
    },

    /** Tuesday 7:00 PM, with five seats. */
    async class(fields = {}) {
      const weekly = { day: 'Tuesday', time: '7:00 PM', totalSpots: 5, lastDate: '2027-03-31' };
      return stage.post('/admin/classes', { classTypeId: (await stage.course()).id, ...weekly, ...fields });
    },

    /** An enrollment, and the family that holds it. */
    async seat(classId?: string) {
      classId ??= (await stage.class()).id;
      const family = await stage.family();
      return { id: (await family.join(classId, { waitlist: true })).id, classId, family };
    },

    async waitlistPlace() {
      const { id: classId } = await stage.class({ totalSpots: 1 });
      const seated = await stage.seat(classId);
      return { ...(await stage.seat(classId)), seated };
    },

    async offer() {
      const { seated, ...place } = await stage.waitlistPlace();
      await ok(seated.family.delete(`/enrollments/${seated.id}`));
      return place;
    },

    /** The first lesson of a class with one member. */
    async lesson() {
      const { classId, family } = await stage.seat();
      return { id: (await stage.first(`/admin/lessons?classId=${classId}`)).id, classId, family };
    },

    /** A request for Monday at 7:00 PM, and the family that made it. */
    async request(classTypeId?: string, goal = HSK_3) {
      classTypeId ??= (await stage.course()).id;
      const family = await stage.family();
      const { id } = await ok(family.post('/availability', { classTypeId, availabilities: MONDAY, ...goal }));
      return { id, classTypeId, family };
    },

    async proposal() {
      const { classTypeId } = await stage.request((await stage.course({ minSize: 1 })).id);
      return stage.first(`/admin/proposals?classTypeId=${classTypeId}`);
    },
  };
  return stage;
}

export type Stage = ReturnType<typeof stageOn>;
