import { Injectable } from '@nestjs/common';
import { Gauge, Registry } from 'prom-client';
import { log } from '../logger.ts';
import { within } from '../within.ts';
import { CHECK_TIMEOUT_MS } from './health.ts';

/** A value, with its labels as the other fields. */
export type Sample = { value: number } & Record<string, string | number>;

export interface GaugeOptions {
  /** Without the `hoiban_` prefix. */
  name: string;
  help: string;
  labels?: string[];
  read(): Promise<Sample[]>;
}

/** The Prometheus metrics of this process. Any module may add a gauge. */
@Injectable()
export class Metrics {
  readonly registry = new Registry();

  /** Read at each scrape. One that cannot be read is left out, so that an outage is not reported as a healthy zero. */
  gauge({ name, help, labels = [], read }: GaugeOptions): void {
    const gauge: Gauge = new Gauge({
      name: `hoiban_${name}`,
      help,
      labelNames: labels,
      registers: [this.registry],
      async collect() {
        const samples = await within(CHECK_TIMEOUT_MS + 1000, read()).catch((error: unknown) => {
          log.debug({ err: error, name }, 'metric not read');
          return [];
        });
        gauge.reset();
        gauge.remove({});
        for (const { value, ...labelValues } of samples) gauge.set(labelValues, value);
      },
    });
  }
}
