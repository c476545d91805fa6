import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import { pick } from 'es-toolkit/object';
import { type List, listOf, whole } from '../../contract/fields.ts';
import {
  type AdminLesson,
  adminLessonSchema,
  attendanceBody,
  type AttendanceBody,
  type Attendee,
  hoursQuery,
  type HoursQuery,
  lessonsQuery,
  type LessonsQuery,
} from '../../contract/lessons.ts';
import {
  coverBody,
  type CoverBody,
  lessonNotesSchema,
  type LessonNotesView,
  type Pupil,
  pupilSchema,
  type TaughtLesson,
  taughtLessonSchema,
  type Teacher,
  teacherChanges,
  type TeacherChanges,
  teacherSchema,
  tutorNoteBody,
  type TutorNoteBody,
} from '../../contract/teaching.ts';
import type { TutorView } from '../../contract/tutors.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { OwnTutorId } from '../../tutors/tutor.guard.ts';
import { Tutors } from '../../tutors/tutors.ts';
import { Attendance } from '../attendance/attendance.ts';
import { MonthlyHours } from '../attendance/monthly-hours.ts';
import { Cover } from './cover.ts';
import { LessonNotes } from './lesson-notes.ts';
import { TaughtLessons } from './taught-lessons.ts';

function teacherOf({ id, name, availability }: TutorView): Teacher {
  return { id, name, availability };
}

function pupilsOf(attendees: Attendee[]): List<Pupil> {
  return whole(
    attendees.map((attendee) => pick(attendee, ['learnerId', 'name', 'status', 'alert', 'guestKind', 'isExtra'])),
  );
}

@Controller('teach')
@Allow('tutor')
export class TeachController {
  constructor(
    private readonly tutors: Tutors,
    private readonly lessons: TaughtLessons,
    private readonly attendance: Attendance,
    private readonly notes: LessonNotes,
    private readonly cover: Cover,
    private readonly hours: MonthlyHours,
  ) {}

  @Get('me')
  @Answers('The tutor who is logged in', teacherSchema)
  async me(@OwnTutorId() tutorId: string): Promise<Teacher> {
    return teacherOf(await this.tutors.view(tutorId));
  }

  @Patch('me')
  @Answers('Change their free times, which matching keeps to', teacherSchema)
  async change(
    @OwnTutorId() tutorId: string,
    @Body({ schema: teacherChanges }) changes: TeacherChanges,
  ): Promise<Teacher> {
    return teacherOf(await this.tutors.change(tutorId, changes));
  }

  @Get('lessons')
  @Answers('Their lessons by their start, cancelled ones included', listOf(taughtLessonSchema))
  list(
    @OwnTutorId() tutorId: string,
    @Query({ schema: lessonsQuery }) query: LessonsQuery,
  ): Promise<List<TaughtLesson>> {
    return this.lessons.list(tutorId, query);
  }

  @Get('lessons/:id')
  @Answers('One of their lessons', taughtLessonSchema)
  one(@OwnTutorId() tutorId: string, @Id() id: string): Promise<TaughtLesson> {
    return this.lessons.one(tutorId, id);
  }

  @Get('lessons/:id/attendance')
  @Answers("A lesson's learners and their marks", listOf(pupilSchema))
  async register(@OwnTutorId() tutorId: string, @Id() id: string): Promise<List<Pupil>> {
    await this.lessons.one(tutorId, id);
    return pupilsOf(await this.attendance.of(id));
  }

  @Patch('lessons/:id/attendance')
  @Answers("Mark some or all of a lesson's learners", listOf(pupilSchema))
  async mark(
    @OwnTutorId() tutorId: string,
    @Id() id: string,
    @Body({ schema: attendanceBody }) body: AttendanceBody,
  ): Promise<List<Pupil>> {
    await this.lessons.one(tutorId, id);
    return pupilsOf(await this.attendance.mark(id, body));
  }

  @Get('lessons/:id/notes')
  @Answers("A lesson's note, and the class's recent ones", lessonNotesSchema)
  async readNotes(@OwnTutorId() tutorId: string, @Id() id: string): Promise<LessonNotesView> {
    await this.lessons.one(tutorId, id);
    return this.notes.of(id);
  }

  @Put('lessons/:id/notes')
  @Answers("Write a lesson's note", lessonNotesSchema)
  async writeNote(
    @OwnTutorId() tutorId: string,
    @Id() id: string,
    @Body({ schema: tutorNoteBody }) body: TutorNoteBody,
  ): Promise<LessonNotesView> {
    await this.lessons.one(tutorId, id);
    return this.notes.write(id, body);
  }

  @Post('lessons/:id/cover')
  @Answers('Ask staff for cover', taughtLessonSchema)
  async askForCover(
    @OwnTutorId() tutorId: string,
    @Id() id: string,
    @Body({ schema: coverBody }) { reason }: CoverBody,
  ): Promise<TaughtLesson> {
    await this.cover.ask(await this.lessons.one(tutorId, id), tutorId, reason);
    return this.lessons.one(tutorId, id);
  }

  @Delete('lessons/:id/cover')
  @Answers('Withdraw a request for cover', taughtLessonSchema)
  async withdrawCover(@OwnTutorId() tutorId: string, @Id() id: string): Promise<TaughtLesson> {
    await this.lessons.one(tutorId, id);
    await this.cover.end(id, 'withdrawn');
    return this.lessons.one(tutorId, id);
  }

  @Get('hours')
  @Answers('The lessons that they taught in a month', listOf(adminLessonSchema))
  async taught(
    @OwnTutorId() tutorId: string,
    @Query({ schema: hoursQuery }) { month }: HoursQuery,
  ): Promise<List<AdminLesson>> {
    return whole(await this.hours.taughtIn(month, tutorId));
  }
}
