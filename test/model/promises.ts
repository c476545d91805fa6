/** What must hold after every action. */
import { addDays } from '../../backend/src/contract/dates.ts';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { DAY } from '../../backend/src/platform/clock.ts';
import { ok, type Client } from '../support/client.ts';
import { eventsNamed, readCalendar } from '../support/lessons.ts';
import type { ReceivedMail } from '../support/mail-server.ts';
import { covers, type Lesson, type Observed } from './observe.ts';
import type { World } from './world.ts';

const learnersOf = ({ families }: World) => families.flatMap(({ learnerIds }) => learnerIds);
const diaryOf = (lessons: Lesson[]) =>
  lessons.map(
    ({ startsAt, endsAt, tutorId, roomId }) => `${startsAt.toISOString()} ${+endsAt - +startsAt} ${tutorId} ${roomId}`,
  );

export function nobodyIsInTwoLessons(world: World, seen: Observed) {
  const diaries = [
    ...learnersOf(world).map((id) => seen.ofLearner(id, ['enrolled', 'offered'])),
    ...world.tutors.map(({ id }) => seen.ofTutor(id)),
    ...world.rooms.map(({ id }) => seen.held.filter(({ roomId }) => roomId === id)),
    ...Map.groupBy(seen.held, ({ classId }) => classId).values(),
  ];
  const overlaps = diaries.flatMap((lessons) =>
    lessons.filter((lesson, index) => index > 0 && lesson.startsAt < lessons[index - 1].endsAt),
  );
  expect(overlaps, 'lessons that overlap the one before').toEqual([]);
}

export function noClassIsOversold(world: World, { data: { classes, places } }: Observed) {
  const dates = Array.from({ length: 60 }, (_, days) => addDays(world.today(), days));
  const takenOn = (id: string, date: string) =>
    places.filter((place) => place.classId === id && place.status !== 'waitlisted' && covers(place, date)).length;
  const taken = (id: string) => Math.max(...dates.map((date) => takenOn(id, date)));
  expect(
    classes.filter(({ id, totalSpots }) => taken(id) > totalSpots),
    'oversold classes',
  ).toEqual([]);
}

/** A guest, or someone back from leave, never takes a seat that the lesson did not have. */
export function noLessonIsOverbooked(before: Observed, after: Observed) {
  const expected = (seen: Observed, lesson: Lesson) =>
    seen.pupils(lesson, ['enrolled', 'offered']).filter(({ learnerId }) => !seen.isOnLeave(lesson.id, learnerId));
  const entered = [
    ...after.data.guests.filter(({ id }) => !before.data.guests.some((guest) => guest.id === id)),
    ...before.data.leave.filter(({ lessonId, learnerId }) => !after.isOnLeave(lessonId, learnerId)),
  ];
  for (const lesson of after.held.filter(({ id }) => entered.some(({ lessonId }) => lessonId === id))) {
    const { totalSpots } = after.data.classes.find(({ id }) => id === lesson.classId)!;
    expect(expected(after, lesson).length, 'people in a lesson').toBeLessThanOrEqual(totalSpots);
  }
}

/** Every credit that was granted is open, revoked, or spent on exactly one lesson that is on. */
export async function creditsAddUp(
  { school, families }: World,
  { data: { credits, guests, lessons }, isOnLeave }: Observed,
) {
  const idsIn = (state: string) => credits.flatMap((credit) => (credit.state === state ? credit.id : [])).toSorted();
  const recorded = async (name: string) => (await eventsNamed(school, name)).map(({ creditId }) => creditId).toSorted();
  expect(guests.flatMap(({ creditId }) => creditId ?? []).toSorted(), 'spent credits').toEqual(idsIn('spent'));
  expect(await recorded('credit.revoked'), 'revoked credits').toEqual(idsIn('revoked'));
  expect(await recorded('credit.granted'), 'all credits').toEqual(credits.map(({ id }) => id).toSorted());

  const lessonOf = (id: string | null) => lessons.find((lesson) => lesson.id === id);
  expect(
    guests.filter(({ lessonId }) => lessonOf(lessonId)?.cancelledBy),
    'guests of cancelled lessons',
  ).toEqual([]);
  const groundless = credits.filter(
    ({ state, lessonId, learnerId }) =>
      state === 'open' && lessonOf(lessonId)?.cancelledBy === null && !isOnLeave(lessonId, learnerId),
  );
  expect(groundless, 'credits for a lesson that the learner is expected in').toEqual([]);
  const isOpenAccount = ({ userId }) => families.some(({ client }) => client.id === userId);
  expect(
    credits.filter((credit) => credit.state === 'open' && !isOpenAccount(credit)),
    'credits of closed accounts',
  ).toEqual([]);
}

/** What a new class or lesson is called differs between a preview and the action. */
export function withoutNewIds(answer: unknown, { data }: Observed) {
  const known = JSON.stringify(data);
  return JSON.parse(JSON.stringify(answer).replace(/[0-9a-f-]{36}/g, (id) => (known.includes(id) ? id : 'new')));
}

/** Whoever's lessons changed is told. Whoever's lessons, places and classes all stayed as they were is not. Nobody is told twice. */
export function theRightPeopleAreTold(
  world: World,
  before: Observed,
  after: Observed,
  mails: ReceivedMail[],
  actor?: Client,
) {
  const people = [
    ...world.families.map(({ client, learnerIds }) => ({
      email: client.email,
      lessons: (seen: Observed) => learnerIds.map((id) => diaryOf(seen.ofLearner(id))),
      rest: ({ data }: Observed) => [
        data.places
          .filter(({ userId }) => userId === client.id)
          .map((place) => [place, classAsTold(data, place.classId)]),
        [...data.guests, ...data.credits].filter(({ userId }) => userId === client.id),
      ],
    })),
    ...world.tutors.map(({ id, email }) => ({
      email,
      lessons: (seen: Observed) => diaryOf(seen.ofTutor(id)),
      rest: ({ data }: Observed) =>
        data.classes.filter(({ tutorId }) => tutorId === id).map((each) => classAsTold(data, each.id)),
    })),
  ];
  // A family that joins a renewed class has its confirmation at once, and then hears of its seat in the next term.
  const placesTaken = after.data.places.filter(
    ({ id, userId }) => userId === actor?.id && !before.data.places.some((place) => place.id === id),
  ).length;
  for (const { email, lessons, rest } of people) {
    const subjects = mails.filter(({ to }) => to === email).map(({ subject }) => subject);
    const differs = (read: (seen: Observed) => unknown) => JSON.stringify(read(before)) !== JSON.stringify(read(after));
    if (differs(lessons) && email !== actor?.email)
      expect(subjects, `to ${email}, whose lessons changed`).toHaveLength(1);
    else if (differs(lessons) || differs(rest))
      expect(subjects.slice(email === actor?.email ? Math.max(1, placesTaken) : 1), `more mails to ${email}`).toEqual(
        [],
      );
    else expect(subjects, `to ${email}, for whom nothing changed`).toEqual([]);
  }
}

function classAsTold({ classes }: Observed['data'], classId: string) {
  return { ...classes.find(({ id }) => id === classId), totalSpots: undefined };
}

/** The register of the next lessons, one family's feed and the reminders each hold what the test works out. */
export async function allRostersAgree(world: World, seen: Observed) {
  const { admin, random, families } = world;
  for (const lesson of seen.held.slice(0, 2)) {
    if (lesson.startsAt <= seen.now) continue;
    const { items } = await ok(admin.get(`/admin/lessons/${lesson.id}/attendance`));
    expect(items.map(({ learnerId }) => learnerId).toSorted(), 'the register').toEqual(
      seen
        .pupils(lesson)
        .map(({ learnerId }) => learnerId)
        .toSorted(),
    );
  }

  const family = random.pick(families);
  const isComing = (startsAt: string) => new Date(startsAt) > seen.now;
  const inFeed = readCalendar(await ok(family.client.get(family.feed))).filter(({ status }) => status !== 'CANCELLED');
  const theirs = new Set(family.learnerIds.flatMap((id) => seen.ofLearner(id)));
  expect(
    inFeed
      .map(({ startsAt }) => startsAt)
      .filter(isComing)
      .toSorted(),
    'the feed',
  ).toEqual(
    [...theirs]
      .map(({ startsAt }) => startsAt.toISOString())
      .filter(isComing)
      .toSorted(),
  );
}

/** Gives the reminders so far, each as its learner, lesson and start. */
export async function remindersAgree(world: World, seen: Observed, earlier: string[]) {
  const parts = await world.school.database.rows<{
    learnerId: string;
    facts: { lessonId: string; startsAt: string };
  }>(sql`
    select p.learner_id, p.facts from notice_parts p join emails e on e.notice_id = p.notice_id where p.kind = 'reminder' and e.status = 'sent'`);
  const sent = parts.map(({ learnerId, facts }) => `${learnerId} ${facts.lessonId} ${facts.startsAt}`);
  const due = seen.held
    .filter(({ startsAt }) => startsAt > seen.now && +startsAt - DAY <= +seen.now)
    .flatMap((lesson) =>
      seen
        .pupils(lesson)
        .filter(({ learnerId, since }) => +since! <= +lesson.startsAt - DAY && !seen.isOnLeave(lesson.id, learnerId))
        .map(({ learnerId }) => `${learnerId} ${lesson.id} ${lesson.startsAt.toISOString()}`),
    );
  // A closed account's mail is erased.
  const kept = earlier.filter((reminder) => learnersOf(world).some((id) => reminder.startsWith(id)));
  expect(sent.toSorted(), 'the reminders').toEqual([...new Set([...kept, ...due])].toSorted());
  return sent;
}
