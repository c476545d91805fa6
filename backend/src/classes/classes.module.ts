import { Module } from '@nestjs/common';
import { ClassTypesController } from './class-types/class-types.controller.ts';
import { ClassTypes } from './class-types/class-types.ts';
import { EnrollmentLists } from './enrollments/enrollment-lists.ts';
import { EnrollmentsController } from './enrollments/enrollments.controller.ts';
import { Enrollments } from './enrollments/enrollments.ts';
import { MembersController } from './enrollments/members.controller.ts';
import { Offers } from './enrollments/offers.ts';
import { Seats } from './enrollments/seats.ts';
import { LessonsModule } from './lessons/lessons.module.ts';
import { AdminClassesController } from './timetable/admin-classes.controller.ts';
import { ClassLifecycle } from './timetable/class-lifecycle.ts';
import { ClassLists } from './timetable/class-lists.ts';
import { ClassesController } from './timetable/classes.controller.ts';
import { Classes } from './timetable/classes.ts';

const SERVICES = [ClassLifecycle, ClassLists, ClassTypes, Classes, EnrollmentLists, Enrollments, Offers, Seats];

@Module({
  imports: [LessonsModule],
  controllers: [
    ClassTypesController,
    ClassesController,
    AdminClassesController,
    EnrollmentsController,
    MembersController,
  ],
  providers: SERVICES,
  exports: [...SERVICES, LessonsModule],
})
export class ClassesModule {}
