import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { FirstAdmin } from '../auth/staff/first-admin.ts';
import { Clock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { Database } from '../platform/database/database.ts';
import { createOrm } from '../platform/database/orm.ts';
import { log, nestLogger } from '../platform/logger.ts';
import type { Platform } from '../platform/platform.module.ts';
import { AppModule } from './app.module.ts';
import { httpAdapter, mountHttp } from './http.ts';
import { ENTITIES } from './schema.ts';

export interface RunOptions {
  /** Of a database that is already migrated. */
  databaseUrl: string;
  /** Serve the API and both sites. */
  api?: boolean;
  /** Relay the outbox and run jobs. With neither part, the services are there for a command to call. */
  workers?: boolean;
  clock?: Clock;
}

export interface Running {
  app: INestApplicationContext;
  /** Set when the API started and the school has no admin yet. */
  setupLink?: string;
  /** Finishes the requests and jobs in hand, then lets go of every connection. */
  close(): Promise<void>;
}

const NEST_OPTIONS = { logger: nestLogger, abortOnError: false };

export function createPlatform(config: Config, databaseUrl: string, clock = new Clock()): Platform {
  const database = new Database(databaseUrl, config.databasePoolSize);
  return { config, clock, database, orm: createOrm(database.pool, ENTITIES) };
}

export async function run(
  config: Config,
  { databaseUrl, api = false, workers = false, clock }: RunOptions,
): Promise<Running> {
  log.level = config.logLevel;
  const platform = createPlatform(config, databaseUrl, clock);
  const root = AppModule.register(platform, { workers });
  let app: INestApplicationContext | undefined;
  const close = async (): Promise<void> => {
    await app?.close();
    await platform.database.close();
  };

  try {
    if (!api) {
      app = await NestFactory.createApplicationContext(root, NEST_OPTIONS);
      return { app, close };
    }
    const server = await NestFactory.create<NestFastifyApplication>(root, httpAdapter(config), {
      ...NEST_OPTIONS,
      bodyParser: false,
    });
    app = server;
    await mountHttp(server, config);
    await server.init();
    const setupLink = await server.get(FirstAdmin).ensure();
    await server.listen(config.port, config.host);
    return { app, setupLink, close };
  } catch (error) {
    await close();
    throw error;
  }
}
