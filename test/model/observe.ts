/** The timetable as the test works it out from the plain tables, sharing no view or rule with the product. */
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
  const held = lessons.filter(({ cancelledBy }) => cancelledBy === null);
  const members = ({ classId, date }: Lesson, statuses = ['enrolled']) =>
    places.filter((place) => place.classId === classId && statuses.includes(place.status) && covers(place, date));
  return {
    data: { classes, lessons, places, closures },
    now,
    held,
    members,
    ofLearner: (learnerId: string, statuses?: string[]) =>
      held.filter((lesson) => members(lesson, statuses).some((place) => place.learnerId === learnerId)),
    ofTutor: (tutorId: string) => held.filter((lesson) => lesson.tutorId === tutorId),
  };
}

export type Observed = Awaited<ReturnType<typeof observe>>;
