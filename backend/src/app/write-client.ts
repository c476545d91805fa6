/** Writes the types of both sites' API client from the OpenAPI document. With `--check`, fails if they have drifted. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { parseConfig } from '../platform/config.ts';
import { AppModule } from './app.module.ts';
import { API_PREFIX, describeApi } from './openapi.ts';
import { createPlatform } from './run.ts';

const TARGET = 'backend/src/contract/api.generated.ts';

// A preview reads the decorators and makes no provider, so nothing connects.
const root = AppModule.register(createPlatform(parseConfig({}), 'postgres://unused'), { workers: false });
const app = await NestFactory.create(root, new FastifyAdapter(), { preview: true, logger: ['error'] });
app.setGlobalPrefix(API_PREFIX);

const types = astToString(await openapiTS(describeApi(app) as OpenAPI3, { defaultNonNullable: false }));
const source = `// Generated from the OpenAPI document by \`npm run client\`. Do not edit.\n\n${types}`;

if (!process.argv.includes('--check')) {
  writeFileSync(TARGET, source);
} else if (!existsSync(TARGET) || readFileSync(TARGET, 'utf8') !== source) {
  console.error(`${TARGET} is out of date. Run \`npm run client\`.`);
  process.exitCode = 1;
}
