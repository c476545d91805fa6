import { Global, Module } from '@nestjs/common';
import { HealthController } from './health.controller.ts';
import { Health } from './health.ts';
import { MetricsServer } from './metrics-server.ts';
import { Metrics } from './metrics.ts';
import { PlatformGauges } from './platform-gauges.ts';
import { RequestTiming } from './request-timing.ts';
import { Troubles } from './troubles.ts';

@Global()
@Module({
  controllers: [HealthController],
  providers: [Health, Metrics, MetricsServer, PlatformGauges, RequestTiming, Troubles],
  exports: [Metrics, Troubles],
})
export class MonitoringModule {}
