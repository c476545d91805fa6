import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { Histogram } from 'prom-client';
import { Config } from '../config.ts';
import { Metrics } from './metrics.ts';

@Injectable()
export class RequestTiming implements OnModuleInit {
  constructor(
    private readonly metrics: Metrics,
    private readonly config: Config,
    private readonly http: HttpAdapterHost,
  ) {}

  onModuleInit(): void {
    const server = this.http.httpAdapter?.getInstance<FastifyInstance>();
    if (!server || !this.config.metricsPort) return;
    const durations = new Histogram({
      name: 'hoiban_http_request_duration_seconds',
      help: 'Time taken to answer, by route pattern',
      labelNames: ['method', 'route', 'status'],
      buckets: [0.01, 0.05, 0.25, 1, 5],
      registers: [this.metrics.registry],
    });
    server.addHook('onResponse', ({ method, routeOptions }, { statusCode: status, elapsedTime }, done) => {
      // The pattern and never the path, which can hold a token.
      durations.observe({ method, route: routeOptions.url ?? 'unknown', status }, elapsedTime / 1000);
      done();
    });
  }
}
