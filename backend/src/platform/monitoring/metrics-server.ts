import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { collectDefaultMetrics } from 'prom-client';
import { Config } from '../config.ts';
import { log } from '../logger.ts';
import { Health } from './health.ts';
import { Metrics } from './metrics.ts';

type Answer = [status: number, text: string];

/** Metrics and health checks on a port of their own, so that a worker has them too and the public never does. */
@Injectable()
export class MetricsServer implements OnApplicationShutdown {
  private server: Server | undefined;

  constructor(
    private readonly metrics: Metrics,
    private readonly health: Health,
    private readonly config: Config,
  ) {}

  /** Does nothing without METRICS_PORT. A process that serves the API is ready without the queues; a worker is not. */
  async listen({ servesApi }: { servesApi: boolean }): Promise<void> {
    const { metricsHost, metricsPort } = this.config;
    if (!metricsPort) return;
    collectDefaultMetrics({ register: this.metrics.registry, eventLoopMonitoringPrecision: 100 });
    this.server = createServer(async ({ url = '' }, response) => {
      const [status, text] = await this.answer(url.replace(/\?.*/, ''), servesApi).catch((error: unknown): Answer => {
        log.error({ err: error }, 'metrics failed');
        return [500, 'failed\n'];
      });
      response.writeHead(status, { 'content-type': this.metrics.registry.contentType }).end(text);
    });
    await once(this.server.listen(metricsPort, metricsHost), 'listening');
  }

  onApplicationShutdown(): void {
    this.server?.close().closeAllConnections();
  }

  private async answer(path: string, servesApi: boolean): Promise<Answer> {
    if (path === '/metrics') return [200, await this.metrics.registry.metrics()];
    if (path === '/health/live') return [200, 'ok\n'];
    if (path !== '/health') return [404, 'The paths are /metrics, /health and /health/live\n'];
    const isReady = await (servesApi ? this.health.canTakeBookings() : this.health.canRunJobs());
    return isReady ? [200, 'ok\n'] : [503, 'unavailable\n'];
  }
}
