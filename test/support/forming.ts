import { ok, type Client } from './client.ts';
import type { School } from './school.ts';

export const HSK_3 = { goal: 'hsk', goalLevel: '3' };
export const MONDAY = ['Monday-7:00 PM', 'Monday-7:30 PM'];
export const WEDNESDAY = ['Wednesday-7:00 PM', 'Wednesday-7:30 PM'];

export type Waiter = Client & { requestId: string };

let courses = 0;

/** A class type of a test's own, so that tests can share a school without sharing a pool. */
export async function newCourse(school: School, fields: Record<string, unknown> = {}) {
  const { admin } = school;
  const body = { name: `Sample Course ${++courses}`, language: 'mandarin', ...fields };
  const { id: classTypeId } = await ok(admin.post('/admin/class-types', body));
  const list = async (path: string, query = '') => {
    await school.settle();
    return (await ok(admin.get(`/admin/${path}?classTypeId=${classTypeId}&${query}`))).items;
  };

  const course = {
    id: classTypeId as string,

    submit: (student: Client, availabilities: string[], goal: Record<string, unknown> = HSK_3) =>
      student.post('/availability', { classTypeId, availabilities, ...goal }),

    /** A new student who is waiting at these times. */
    async waiter(availabilities = MONDAY, goal?: Record<string, unknown>): Promise<Waiter> {
      const student = await school.student();
      return Object.assign(student, { requestId: (await ok(course.submit(student, availabilities, goal))).id });
    },

    waiters: (count: number, availabilities = MONDAY, goal?: Record<string, unknown>) =>
      Promise.all(Array.from({ length: count }, () => course.waiter(availabilities, goal))),

    proposals: (query?: string) => list('proposals', query),
    nearMisses: (kind?: string) => list('near-misses', kind && `kind=${kind}`),
    requests: (query?: string) => list('availability', query),
    heatmap: async () => (await ok(school.visitor().get(`/class-types/${classTypeId}/heatmap`))).heatmap,

    /** Approves the first proposal, and gives its class's id once the offers are out. */
    async approve(): Promise<string> {
      const [{ id }] = await course.proposals();
      const { classId } = await ok(admin.post(`/admin/proposals/${id}/approve`));
      await school.settle();
      return classId;
    },
  };
  return course;
}

export const requestOf = (waiter: Waiter) => ok(waiter.get(`/availability/${waiter.requestId}`));

export async function offerOf(student: Client) {
  return (await student.enrollments()).find(({ status }) => status === 'offered');
}

export async function answer(student: Client, reply: 'accept' | 'decline') {
  return ok(student.post(`/enrollments/${(await offerOf(student)).id}/${reply}`));
}

export const namesOf = (people: { name: string }[]) => people.map(({ name }) => name).sort();
