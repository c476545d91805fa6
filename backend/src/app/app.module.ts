import { Module, type DynamicModule } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.ts';
import { AvailabilityModule } from '../availability/availability.module.ts';
import { BillingModule } from '../billing/billing.module.ts';
import { ClassesModule } from '../classes/classes.module.ts';
import { DeskModule } from '../desk/desk.module.ts';
import { ImportsModule } from '../imports/imports.module.ts';
import { NotificationsModule } from '../notifications/notifications.module.ts';
import { MonitoringModule } from '../platform/monitoring/monitoring.module.ts';
import { PlatformModule, type Platform } from '../platform/platform.module.ts';
import { QueuesModule } from '../platform/queues/queues.module.ts';
import { WorkersModule } from '../platform/queues/workers.module.ts';
import { ReportsModule } from '../reports/reports.module.ts';
import { SiteModule } from '../site/site.module.ts';
import { TutorsModule } from '../tutors/tutors.module.ts';
import { NightlyBackups } from './nightly-backups.ts';

/** The API and the workers are the same modules. They differ in whether a process listens, and whether it runs jobs. */
@Module({})
export class AppModule {
  static register(platform: Platform, { workers }: { workers: boolean }): DynamicModule {
    return {
      module: AppModule,
      providers: [NightlyBackups],
      imports: [
        PlatformModule.register(platform),
        QueuesModule.register({ databaseUrl: platform.database.url, redisUrl: platform.config.redisUrl }),
        MonitoringModule,
        AuthModule,
        TutorsModule,
        ClassesModule,
        AvailabilityModule,
        BillingModule,
        NotificationsModule,
        ReportsModule,
        DeskModule,
        ImportsModule,
        SiteModule,
        ...(workers ? [WorkersModule] : []),
      ],
    };
  }
}
