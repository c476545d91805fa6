/** What people do. Each action picks its subject at random, and may well be refused. */
import { HOUR } from '../../backend/src/platform/clock.ts';
import { ok, PASSWORD, type Client } from '../support/client.ts';
import type { Lesson, Observed } from './observe.ts';
import { DAYS, TIMES, type World } from './world.ts';

export interface Request {
  method: string;
  path: string;
  body?: unknown;
  /** The family that acts. Without one it is staff, and the action is previewed first. */
  by?: Client;
}

/** Gives nothing when there is no subject for it. */
type Action = (world: World, seen: Observed) => Request | undefined;

const request = (method: string) => (path: string, body?: unknown) => ({ method, path, body });
const [post, patch, put, remove] = ['POST', 'PATCH', 'PUT', 'DELETE'].map(request);

const someTime = ({ random }: World) => ({ day: random.pick(DAYS), time: random.pick(TIMES) });
const someTutor = ({ random, tutors }: World) => random.pick(tutors).id;
const someRoom = ({ random, rooms }: World) => random.pick([...rooms, { id: null }]).id;
const someMeetings = (world: World) => ({ meetings: [someTime(world), someTime(world)] });
const someDates = (world: World) =>
  world.random.pick([
    { startsOn: world.soon(-3, 2, 9) },
    { endsOn: world.soon(-1, 0, 3, 8) },
    { startsOn: world.soon(4), endsOn: world.soon(12) },
  ]);
const someMoment = (world: World) => ({ date: world.soon(1, 2, 3, 4, 7, 8, 11), time: world.random.pick(TIMES) });

function onClass(status: string, act: (id: string, world: World, seen: Observed) => Request | undefined): Action {
  return (world, seen) => {
    const weekly = world.random.pick(seen.data.classes.filter((each) => each.status === status));
    return weekly && act(weekly.id, world, seen);
  };
}

function onLesson(action: string, body: (world: World) => object, isCancelled = false): Action {
  return (world, { data }) => {
    const fitting = data.lessons.filter(
      ({ cancelledBy }) => (cancelledBy !== null) === isCancelled && cancelledBy !== 'timetable',
    );
    const lesson = world.random.pick(fitting.slice(0, 10));
    return lesson && post(`/admin/lessons/${lesson.id}/${action}`, body(world));
  };
}

function onPlace(
  statuses: string[],
  act: (id: string, owner: Client, world: World, seen: Observed) => Request | undefined,
): Action {
  return (world, seen) => {
    const place = world.random.pick(seen.data.places.filter(({ status }) => statuses.includes(status)));
    const owner = world.families.find(({ client }) => client.id === place?.userId);
    return owner && act(place.id, owner.client, world, seen);
  };
}

function onClosure(act: (id: string, world: World, seen: Observed) => Request | undefined): Action {
  return (world, seen) => {
    const closure = world.random.pick(seen.data.closures);
    return closure && act(closure.id, world, seen);
  };
}

const someCompensation = ({ random }: World) => ({ compensation: random.pick([null, 'makeup_credit']) });

/** One of the pairs that `find` gives for the next lessons, with the learner's family. */
function inLesson(
  find: (lesson: Lesson, seen: Observed, world: World) => { learnerId: string }[],
  act: (lessonId: string, learnerId: string, family: Client) => Request,
): Action {
  return (world, seen) => {
    const pairs = seen.held
      .slice(0, 12)
      .flatMap((lesson) => find(lesson, seen, world).map(({ learnerId }) => [lesson.id, learnerId]));
    const [lessonId, learnerId] = world.random.pick(pairs) ?? [];
    const family = world.families.find(({ learnerIds }) => learnerIds.includes(learnerId));
    return family && act(lessonId, learnerId, family.client);
  };
}

/** Those of some learners who are not in a lesson that seems to have a seat. */
function outsiders(lesson: Lesson, seen: Observed, learners: { learnerId: string }[]) {
  const pupils = seen.pupils(lesson);
  const hasSeat = pupils.filter(({ learnerId }) => !seen.isOnLeave(lesson.id, learnerId)).length < 2;
  return learners.filter(({ learnerId }) => hasSeat && !pupils.some((pupil) => pupil.learnerId === learnerId));
}

const withCredit = (lesson: Lesson, seen: Observed) =>
  outsiders(
    lesson,
    seen,
    seen.data.credits.filter(({ state }) => state === 'open'),
  );

function onGuest(act: (id: string, family: Client) => Request): Action {
  return ({ random, families }, { data }) => {
    const guest = random.pick(data.guests);
    const family = families.find(({ client }) => client.id === guest?.userId);
    return family && act(guest.id, family.client);
  };
}

const LIVE = ['enrolled', 'offered', 'waitlisted'];

/** By name, with how often each is chosen. */
export const ACTIONS: Record<string, [weight: number, Action]> = {
  join: [
    5,
    onClass('active', (id, { random, families }) => {
      const { client, learnerIds } = random.pick(families);
      return {
        ...post(`/classes/${id}/enrollments`, { learnerId: random.pick(learnerIds), waitlist: true }),
        by: client,
      };
    }),
  ],
  seat: [
    3,
    onClass('active', (id, { random, families }) =>
      post(`/admin/classes/${id}/enrollments`, {
        learnerId: random.pick(random.pick(families).learnerIds),
        waitlist: true,
      }),
    ),
  ],
  seatWithDates: [
    3,
    onClass('active', (id, world) =>
      post(`/admin/classes/${id}/enrollments`, {
        learnerId: world.random.pick(world.random.pick(world.families).learnerIds),
        ...someDates(world),
      }),
    ),
  ],
  setDates: [
    4,
    onPlace(['enrolled'], (id, _, world) =>
      patch(`/admin/enrollments/${id}`, world.random.chance(0.2) ? { startsOn: null, endsOn: null } : someDates(world)),
    ),
  ],
  leave: [1, onPlace(LIVE, (id, by) => ({ ...remove(`/enrollments/${id}`), by }))],
  unseat: [1, onPlace(LIVE, (id) => remove(`/admin/enrollments/${id}`))],
  accept: [3, onPlace(['offered'], (id) => post(`/admin/enrollments/${id}/accept`))],
  decline: [1, onPlace(['offered'], (id, by) => ({ ...post(`/enrollments/${id}/decline`), by }))],
  move: [
    2,
    onPlace(LIVE, (id, _, world, seen) =>
      onClass('active', (classId) =>
        post(`/admin/enrollments/${id}/move`, { classId, startsOn: world.random.pick([undefined, world.soon(2, 7)]) }),
      )(world, seen),
    ),
  ],
  closeAccount: [
    1,
    ({ random, families }) => ({
      ...post('/me/close', { currentPassword: PASSWORD }),
      by: random.pick(families).client,
    }),
  ],

  createClass: [
    2,
    (world) =>
      post('/admin/classes', {
        classTypeId: world.school.mandarin,
        ...world.random.pick([someTime, someMeetings])(world),
        roomId: someRoom(world),
        totalSpots: 2,
        allowsTrials: true,
        tutorId: someTutor(world),
      }),
  ],
  editClass: [
    4,
    onClass('active', (id, world) =>
      patch(
        `/admin/classes/${id}`,
        world.random.pick([
          someTime(world),
          someTime(world),
          someMeetings(world),
          { roomId: someRoom(world) },
          { tutorId: someTutor(world) },
          { totalSpots: world.random.pick([1, 2, 3]) },
          { lastDate: world.soon(9, 40) },
          { lessonMinutes: world.random.pick([45, 60, 90]) },
          { meetingLink: `https://meet.example.com/${world.random.pick(['a', 'b'])}` },
        ]),
      ),
    ),
  ],
  cancelClass: [1, onClass('active', (id) => post(`/admin/classes/${id}/cancel`, { reason: 'Other' }))],
  reactivate: [1, onClass('cancelled', (id) => post(`/admin/classes/${id}/reactivate`))],
  deleteClass: [1, onClass('active', (id) => remove(`/admin/classes/${id}`))],
  newTerm: [
    1,
    (world, { data }) => {
      const classIds = data.classes.filter(({ status }) => status === 'active').map(({ id }) => id);
      const renewal = world.random.pick([{}, { holdUntil: world.soon(2) }, { renewal: 'carry' }]);
      return post('/admin/terms', { classIds, firstDate: world.soon(2, 6, 10), lastDate: world.soon(45), ...renewal });
    },
  ],
  answerRenewal: [
    3,
    ({ random }, { data }) => {
      const renewed = data.places.flatMap(({ classId, learnerId, status }) =>
        data.classes
          .filter(({ copiedFromId }) => copiedFromId === classId && status === 'enrolled')
          .map(({ id }) => ({ classId: id, learnerId })),
      );
      const renewal = random.pick(renewed);
      return renewal && post('/admin/renewals', { ...renewal, answer: random.pick(['yes', 'no']) });
    },
  ],

  reportLeave: [
    5,
    inLesson(
      (lesson, seen) => seen.members(lesson),
      (id, learnerId, by) => ({ ...post(`/lessons/${id}/leave`, { learnerId }), by }),
    ),
  ],
  takeLeaveBack: [
    2,
    inLesson(
      ({ id }, { data }) => data.leave.filter(({ lessonId }) => lessonId === id),
      (id, learnerId, by) => ({ ...remove(`/lessons/${id}/leave?learnerId=${learnerId}`), by }),
    ),
  ],
  bookMakeUp: [
    4,
    inLesson(withCredit, (id, learnerId, by) => ({
      ...post(`/lessons/${id}/guests`, { learnerId, kind: 'makeup' }),
      by,
    })),
  ],
  seatMakeUp: [
    3,
    inLesson(withCredit, (id, learnerId) => post(`/admin/lessons/${id}/guests`, { learnerId, kind: 'makeup' })),
  ],
  bookTrial: [
    4,
    inLesson(
      (lesson, seen, { families }) =>
        outsiders(
          lesson,
          seen,
          families.flatMap(({ learnerIds }) => learnerIds.map((learnerId) => ({ learnerId }))),
        ),
      (id, learnerId, by) => ({ ...post(`/lessons/${id}/guests`, { learnerId, kind: 'trial' }), by }),
    ),
  ],
  giveBack: [1, onGuest((id, by) => ({ ...remove(`/guests/${id}`), by }))],
  callOffGuest: [1, onGuest((id) => remove(`/admin/guests/${id}`))],

  cancelLesson: [3, onLesson('cancel', someCompensation)],
  restoreLesson: [1, onLesson('restore', () => ({}), true)],
  moveLesson: [3, onLesson('move', someMoment)],
  substitute: [3, onLesson('substitute', (world) => ({ tutorId: someTutor(world) }))],
  changeRoom: [3, onLesson('room', (world) => ({ roomId: someRoom(world) }))],
  makeUp: [
    3,
    onClass('active', (id, world, { data }) =>
      post(`/admin/classes/${id}/lessons`, {
        ...someMoment(world),
        tutorId: someTutor(world),
        replacesId: data.lessons.find(({ classId, cancelledBy }) => classId === id && cancelledBy === 'staff')?.id,
      }),
    ),
  ],

  close: [
    2,
    (world) =>
      post('/admin/closures', {
        name: 'Sample closure',
        firstDate: world.soon(0, 1, 3),
        lastDate: world.soon(3, 8),
        sparesOnline: world.random.chance(0.3),
        ...someCompensation(world),
      }),
  ],
  undoClosure: [2, onClosure((id) => remove(`/admin/closures/${id}`))],
  meetAnyway: [
    1,
    onClosure((id, world, seen) =>
      onClass('active', (classId) => put(`/admin/closures/${id}/opt-outs/${classId}`))(world, seen),
    ),
  ],
};

export async function passTime({ school, random, families }: World) {
  await school.travel(random.pick([7, 19, 26, 50]) * HOUR);
  for (const client of [school.admin, ...families.map((family) => family.client)]) {
    if ((await client.get('/me')).status === 401) await client.logIn();
  }
  await ok(school.admin.get('/me'));
}
