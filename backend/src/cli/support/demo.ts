import { run } from '../../app/run.ts';
import { DemoClock } from '../../demo/demo-clock.ts';
import { seedDemoSchool, type DemoLogin } from '../../demo/demo-school.ts';
import type { Config } from '../../platform/config.ts';

/** Writes the sample school before anything is served, so that no request or job meets its turned-back clock. */
export async function prepareDemo(config: Config, databaseUrl: string): Promise<DemoLogin[]> {
  const { app, close } = await run(config, { databaseUrl, clock: new DemoClock() });
  return seedDemoSchool(app).finally(close);
}
