import { Body, Controller, Get, Patch, Query, type StreamableFile } from '@nestjs/common';
import { type List, listOf, whole } from '../../contract/fields.ts';
import {
  attendanceBody,
  attendeeSchema,
  hoursQuery,
  tutorHoursSchema,
  type AttendanceBody,
  type Attendee,
  type HoursQuery,
  type TutorHours,
} from '../../contract/lessons.ts';
import { CSV_TYPE } from '../../platform/http/csv.ts';
import { Allow, Answers, AnswersFile, Id } from '../../platform/http/routes.ts';
import { Attendance } from './attendance.ts';
import { MonthlyHours } from './monthly-hours.ts';

@Controller('admin')
@Allow('admin')
export class AttendanceController {
  constructor(
    private readonly attendance: Attendance,
    private readonly hours: MonthlyHours,
  ) {}

  @Get('lessons/:id/attendance')
  @Allow('desk')
  @Answers("A lesson's learners and their marks", listOf(attendeeSchema))
  async list(@Id() lessonId: string): Promise<List<Attendee>> {
    return whole(await this.attendance.of(lessonId));
  }

  @Patch('lessons/:id/attendance')
  @Allow('desk')
  @Answers("Mark some or all of a lesson's learners", listOf(attendeeSchema))
  async mark(@Id() lessonId: string, @Body({ schema: attendanceBody }) body: AttendanceBody): Promise<List<Attendee>> {
    return whole(await this.attendance.mark(lessonId, body));
  }

  @Get('hours')
  @Answers("A month's hours, by the tutor who really taught", listOf(tutorHoursSchema))
  async totals(@Query({ schema: hoursQuery }) { month }: HoursQuery): Promise<List<TutorHours>> {
    return whole(await this.hours.totals(month));
  }

  @Get('hours.csv')
  @AnswersFile("A month's hours, one row for each tutor", CSV_TYPE)
  totalsFile(@Query({ schema: hoursQuery }) { month }: HoursQuery): Promise<StreamableFile> {
    return this.hours.totalsFile(month);
  }

  @Get('hours/lessons.csv')
  @AnswersFile("A month's hours, one row for each lesson taught", CSV_TYPE)
  lessonsFile(@Query({ schema: hoursQuery }) { month }: HoursQuery): Promise<StreamableFile> {
    return this.hours.lessonsFile(month);
  }
}
