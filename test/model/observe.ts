/** The timetable as the test works it out from the plain tables, sharing no view or rule with the product. */
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import type { World } from './world.ts';

export interface Lesson {
  id: string;
  classId: string;
  startsAt: Date;
  endsAt: Date;
  tutorId: string | null;
  roomId: string | null;
  date: string;
  cancelledBy: string | null;
}

export interface Place {
  id: string;
  classId: string;
  learnerId: string;
  userId: string;
  status: string;
  enrolledAt: Date | null;
  startsOn: string | null;
  endsOn: string | null;
}

type Owned = Record<'id' | 'learnerId' | 'userId', string>;
type Guest = Owned & { lessonId: string; creditId: string | null; createdAt: Date };
type Credit = Owned & { cause: string; lessonId: string | null; state: string; expiresOn: string };

export const covers = ({ startsOn, endsOn }: Place, date: string) =>
  (startsOn ?? date) <= date && date <= (endsOn ?? date);

export async function observe({ school: { database, clock } }: World) {
  const now = clock.now();
  const classes = await database.rows<{
    id: string;
    status: string;
    totalSpots: number;
    tutorId: string | null;
    copiedFromId: string | null;
  }>(sql`
    select id, status, total_spots, tutor_id, room_id, meetings, lesson_minutes, first_date, last_date, meeting_link, copied_from_id
    from classes order by created_at, weekday, start_minute, ctid`);
  const lessons = await database.rows<Lesson>(sql`
    select id, class_id, starts_at, ends_at, tutor_id, room_id, date::text, cancelled_by
    from lessons where ends_at > ${now} order by starts_at, id`);
  const places = await database.rows<Place>(sql`
    select e.id, class_id, learner_id, user_id, status, enrolled_at, starts_on::text, ends_on::text
    from enrollments e join learners l on l.id = e.learner_id where ended_at is null order by place`);
  const closures = await database.rows<{ id: string }>(sql`select id from closures order by starts_at, name`);
  const guests = await database.rows<Guest>(sql`
    select g.id, lesson_id, learner_id, user_id, credit_id, g.created_at
    from guests g join learners l on l.id = g.learner_id where ended_by is null order by g.created_at, g.ctid`);
  const credits = await database.rows<Credit>(sql`
    select c.id, learner_id, user_id, cause, lesson_id, state, expires_on::text
    from credits c join learners l on l.id = c.learner_id order by c.created_at, l.name, expires_on, c.id`);
  const leave = await database.rows<{ lessonId: string; learnerId: string }>(sql`
    select lesson_id, learner_id from attendance join lessons on lessons.id = lesson_id join learners l on l.id = learner_id
    where status = 'excused' order by starts_at, l.name`);

  const held = lessons.filter(({ cancelledBy }) => cancelledBy === null);
  const members = ({ classId, date }: Lesson, statuses = ['enrolled']) =>
    places.filter((place) => place.classId === classId && statuses.includes(place.status) && covers(place, date));
  /** Members, and then guests, each with the moment at which they got their seat. */
  function pupils(lesson: Lesson, statuses?: string[]) {
    const visiting = guests.filter(({ lessonId }) => lessonId === lesson.id);
    const all = [
      ...members(lesson, statuses).map(({ learnerId, enrolledAt }) => ({ learnerId, since: enrolledAt })),
      ...visiting.map(({ learnerId, createdAt }) => ({ learnerId, since: createdAt })),
    ];
    return uniqBy(all, ({ learnerId }) => learnerId);
  }
  return {
    data: { classes, lessons, places, closures, guests, credits, leave },
    pupils,
    isOnLeave: (lessonId: string | null, learnerId: string) =>
      leave.some((mark) => mark.lessonId === lessonId && mark.learnerId === learnerId),
    now,
    held,
    members,
    ofLearner: (learnerId: string, statuses?: string[]) =>
      held.filter((lesson) => pupils(lesson, statuses).some((pupil) => pupil.learnerId === learnerId)),
    ofTutor: (tutorId: string) => held.filter((lesson) => lesson.tutorId === tutorId),
  };
}

export type Observed = Awaited<ReturnType<typeof observe>>;
