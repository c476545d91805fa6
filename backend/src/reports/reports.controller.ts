import { Controller, Get, Query } from '@nestjs/common';
import { adminClassSchema, type AdminClass } from '../contract/classes.ts';
import { type Features, featuresSchema } from '../contract/features.ts';
import { listOf, pageQuery, type List, type PageQuery } from '../contract/fields.ts';
import {
  type Attention,
  attentionSchema,
  type AuditEntry,
  auditEntrySchema,
  auditQuery,
  type AuditQuery,
  concernQuery,
  type ConcernQuery,
  type Demand,
  demandSchema,
  type DemandTimes,
  demandTimesQuery,
  type DemandTimesQuery,
  demandTimesSchema,
  type RoomWeek,
  roomWeekSchema,
  schoolAuditQuery,
  type SchoolAuditQuery,
  type Statistics,
  statisticsSchema,
  timetableQuery,
  type TimetableQuery,
  trendsQuery,
  type TrendsQuery,
  type TrendWeek,
  trendWeekSchema,
  type TutorWeek,
  tutorWeekSchema,
} from '../contract/reports.ts';
import { Allow, Answers } from '../platform/http/routes.ts';
import { AuditTrail } from './audit/audit-trail.ts';
import { RoomTimetable } from './charts/room-timetable.ts';
import { Trends } from './charts/trends.ts';
import { TutorTimetable } from './charts/tutor-timetable.ts';
import { UnmetDemand } from './charts/unmet-demand.ts';
import { Dashboard } from './dashboard/dashboard.ts';

@Controller('admin')
@Allow('desk')
export class ReportsController {
  constructor(
    private readonly dashboard: Dashboard,
    private readonly tutorTimetable: TutorTimetable,
    private readonly roomTimetable: RoomTimetable,
    private readonly unmetDemand: UnmetDemand,
    private readonly weeklyTrends: Trends,
    private readonly trail: AuditTrail,
  ) {}

  @Get('statistics')
  @Answers("The dashboard's four figures", statisticsSchema)
  statistics(): Promise<Statistics> {
    return this.dashboard.statistics();
  }

  @Get('features')
  @Answers('Which optional parts the school uses', featuresSchema)
  features(): Promise<Features> {
    return this.dashboard.features();
  }

  @Get('attention')
  @Allow('admin')
  @Answers('What needs attention, the most urgent first', listOf(attentionSchema))
  attention(): Promise<List<Attention>> {
    return this.dashboard.attention();
  }

  @Get('attention/classes')
  @Allow('admin')
  @Answers('The classes behind one concern', listOf(adminClassSchema))
  classesOfConcern(@Query({ schema: concernQuery }) query: ConcernQuery): Promise<List<AdminClass>> {
    return this.dashboard.classesOfConcern(query);
  }

  @Get('timetable')
  @Answers("Each tutor's weekly classes", listOf(tutorWeekSchema))
  timetable(@Query({ schema: timetableQuery }) query: TimetableQuery): Promise<List<TutorWeek>> {
    return this.tutorTimetable.list(query);
  }

  @Get('timetable/rooms')
  @Allow('desk')
  @Answers("Each room's weekly classes", listOf(roomWeekSchema))
  timetableByRoom(@Query({ schema: timetableQuery }) query: TimetableQuery): Promise<List<RoomWeek>> {
    return this.roomTimetable.list(query);
  }

  @Get('demand')
  @Answers('Waiting learners by course and level, the largest group first', listOf(demandSchema))
  demand(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<Demand>> {
    return this.unmetDemand.byTrack(paging);
  }

  @Get('demand/heatmap')
  @Answers('When waiting learners are free', demandTimesSchema)
  demandTimes(@Query({ schema: demandTimesQuery }) query: DemandTimesQuery): Promise<DemandTimes> {
    return this.unmetDemand.byTime(query);
  }

  @Get('trends')
  @Answers('Enrollment and fill rate, week by week up to now', listOf(trendWeekSchema))
  trends(@Query({ schema: trendsQuery }) query: TrendsQuery): Promise<List<TrendWeek>> {
    return this.weeklyTrends.list(query);
  }

  @Get('audit-trail')
  @Answers('What happened to a class or a learner, the latest first', listOf(auditEntrySchema))
  auditTrail(@Query({ schema: auditQuery }) query: AuditQuery): Promise<List<AuditEntry>> {
    return this.trail.list(query);
  }

  @Get('audit')
  @Allow('admin')
  @Answers(
    'Money actions, changes of access, exports and changes of settings, the latest first',
    listOf(auditEntrySchema),
  )
  schoolAudit(@Query({ schema: schoolAuditQuery }) query: SchoolAuditQuery): Promise<List<AuditEntry>> {
    return this.trail.ofSchool(query);
  }
}
