import type { INestApplicationContext } from '@nestjs/common';
import { Attendance } from '../classes/attendance/attendance.ts';
import { Leave } from '../classes/attendance/leave.ts';
import { LessonPlanner } from '../classes/lessons/lesson-planner.ts';
import { LessonLists } from '../classes/lists/lesson-lists.ts';
import { GuestBookings } from '../classes/make-ups/guest-bookings.ts';
import { Cover } from '../classes/teaching/cover.ts';
import { LessonNotes } from '../classes/teaching/lesson-notes.ts';
import { TaughtLessons } from '../classes/teaching/taught-lessons.ts';
import type { AdminLesson } from '../contract/lessons.ts';

interface Cast {
  /** A member of the class. */
  student: { learnerId: string };
  classId: string;
  trialLearners: { learnerId: string }[];
  goBack: (days: number) => void;
}

/** In one class: a tutor's note, a trial that is over and one to come, leave with its credit, and a request for cover. */
export async function addGuests(
  app: INestApplicationContext,
  { student, classId, trialLearners, goBack }: Cast,
): Promise<void> {
  async function lessonsAfter(daysAgo: number): Promise<AdminLesson[]> {
    goBack(daysAgo);
    await app.get(LessonPlanner).replan([classId]);
    const { items } = await app.get(LessonLists).list({ classId, hasEnded: false, order: 'asc', limit: 8, offset: 0 });
    return items.filter(({ isCancelled, hasBegun }) => !isCancelled && !hasBegun);
  }

  const [past] = await lessonsAfter(16);
  const [tried, trying] = trialLearners;
  await app.get(GuestBookings).book({ lessonId: past!.id, learnerId: tried!.learnerId, kind: 'trial' });
  const [next, missed, covered] = await lessonsAfter(0);
  await app.get(Attendance).mark(past!.id, { marks: [{ learnerId: tried!.learnerId, status: 'present' }] });
  await app
    .get(LessonNotes)
    .write(past!.id, { text: 'Made up: ordering food. Please practise page 12.', isShared: true });

  await app.get(GuestBookings).book({ lessonId: next!.id, learnerId: trying!.learnerId, kind: 'trial' });
  await app.get(Leave).report({ lessonId: missed!.id, learnerId: student.learnerId });
  const { id, tutorId } = covered!;
  await app.get(Cover).ask(await app.get(TaughtLessons).one(tutorId!, id), tutorId!, 'Made up: a family wedding.');
}
