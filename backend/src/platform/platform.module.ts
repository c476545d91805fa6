import { EntityManager, type MikroORM } from '@mikro-orm/postgresql';
import { Module, type DynamicModule, type Provider } from '@nestjs/common';
import { APP_INTERCEPTOR, DiscoveryModule } from '@nestjs/core';
import { GoodBackups } from './backup/good-backups.ts';
import { Clock } from './clock.ts';
import { Config } from './config.ts';
import { Database } from './database/database.ts';
import { Changes } from './events/changes.ts';
import { HandlerRegistry } from './events/handler-registry.ts';
import { Outbox } from './events/outbox.ts';
import { IdempotencyInterceptor } from './idempotency/idempotency.interceptor.ts';
import { StoredAnswers } from './idempotency/stored-answers.ts';
import { Progress } from './progress/progress.ts';
import { RateLimits } from './rate-limits/rate-limits.ts';
import { SchoolPictures } from './settings/school-pictures.ts';
import { SettingsController } from './settings/settings.controller.ts';
import { Settings } from './settings/settings.ts';

export interface Platform {
  config: Config;
  clock: Clock;
  database: Database;
  orm: MikroORM;
}

@Module({})
export class PlatformModule {
  static register({ config, clock, database, orm }: Platform): DynamicModule {
    const providers: Provider[] = [
      { provide: Config, useValue: config },
      { provide: Clock, useValue: clock },
      { provide: Database, useValue: database },
      { provide: EntityManager, useValue: orm.em },
      Changes,
      HandlerRegistry,
      Outbox,
      Progress,
      RateLimits,
      Settings,
      SchoolPictures,
      GoodBackups,
      StoredAnswers,
    ];
    return {
      module: PlatformModule,
      global: true,
      imports: [DiscoveryModule],
      controllers: [SettingsController],
      providers: [...providers, { provide: APP_INTERCEPTOR, useClass: IdempotencyInterceptor }],
      exports: providers,
    };
  }
}
