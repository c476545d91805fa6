import { Module } from '@nestjs/common';
import { ClassTypesController } from './catalog/class-types.controller.ts';
import { ClassTypes } from './catalog/class-types.ts';
import { EnrollmentLists } from './lists/enrollment-lists.ts';
import { EnrollmentsController } from './enrollments/enrollments.controller.ts';
import { Enrollments } from './enrollments/enrollments.ts';
import { MembersController } from './enrollments/members.controller.ts';
import { Offers } from './enrollments/offers.ts';
import { Seats } from './seats/seats.ts';
import { LessonsModule } from './lessons/lessons.module.ts';
import { AdminClassesController } from './timetable/admin-classes.controller.ts';
import { ClassLifecycle } from './lifecycle/class-lifecycle.ts';
import { ClassLists } from './lists/class-lists.ts';
import { ClassesController } from './lists/classes.controller.ts';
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
