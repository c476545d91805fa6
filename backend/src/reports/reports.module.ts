import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { AuthModule } from '../auth/auth.module.ts';
import { ClassesModule } from '../classes/classes.module.ts';
import { AuditTrail } from './audit/audit-trail.ts';
import { ExportsRecorder } from './audit/exports-recorder.ts';
import { RoomTimetable } from './charts/room-timetable.ts';
import { Trends } from './charts/trends.ts';
import { TutorTimetable } from './charts/tutor-timetable.ts';
import { UnmetDemand } from './charts/unmet-demand.ts';
import { Dashboard } from './dashboard/dashboard.ts';
import { ReportsController } from './reports.controller.ts';
import { FamilyData } from './students/family-data.ts';
import { StudentFigures } from './students/student-figures.ts';
import { StudentsController } from './students/students.controller.ts';
import { Students } from './students/students.ts';
import { TodayController } from './today/today.controller.ts';
import { Today } from './today/today.ts';

@Module({
  imports: [AuthModule, ClassesModule],
  controllers: [ReportsController, StudentsController, TodayController],
  providers: [
    { provide: APP_INTERCEPTOR, useClass: ExportsRecorder },
    AuditTrail,
    Dashboard,
    FamilyData,
    StudentFigures,
    Students,
    Today,
    Trends,
    RoomTimetable,
    TutorTimetable,
    UnmetDemand,
  ],
  exports: [Students],
})
export class ReportsModule {}
