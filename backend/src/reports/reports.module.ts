import { Module } from '@nestjs/common';
import { AuditTrail } from './audit/audit-trail.ts';
import { TutorTimetable } from './charts/tutor-timetable.ts';
import { Trends } from './charts/trends.ts';
import { UnmetDemand } from './charts/unmet-demand.ts';
import { Dashboard } from './dashboard/dashboard.ts';
import { ReportsController } from './reports.controller.ts';

@Module({
  controllers: [ReportsController],
  providers: [AuditTrail, Dashboard, Trends, TutorTimetable, UnmetDemand],
})
export class ReportsModule {}
