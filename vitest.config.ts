import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

/** A project that boots the real server. Its files share a process, since loading the server is the slow part. */
function served(
  name: string,
  include: string[],
  queues: 'postgres' | 'redis' = 'postgres',
): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include, isolate: false, env: { TEST_QUEUES: queues } } };
}

// The tests start the server and the planner's thread hundreds of times.
process.env.NODE_COMPILE_CACHE ??= fileURLToPath(new URL('node_modules/.cache/node', import.meta.url));

export default defineConfig({
  resolve: { alias: { '@contract': fileURLToPath(new URL('backend/src/contract', import.meta.url)) } },
  // Test files are outside tsconfig.json, whose settings would otherwise apply.
  oxc: { decorator: { legacy: true, emitDecoratorMetadata: true }, jsx: { runtime: 'automatic' } },
  test: {
    globalSetup: ['test/support/database-server-setup.ts', 'test/support/migrated-database-setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    restoreMocks: true,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{backend,frontend,admin,bin}/**/*.test.{ts,tsx,js}'], isolate: false },
      },
      served('api', ['test/api/**/*.test.ts', 'test/releases/{api,backup}.test.ts']),
      // Tests of queued work run on both backends. Without Redis they fail; they are never skipped.
      served('api-redis', ['test/api/**/*.queued.test.ts'], 'redis'),
      served('browser', ['test/browser/**/*.test.ts']),
      served('processes', ['test/{cli,faults,shipped}/**/*.test.ts', 'test/releases/surface.test.ts']),
    ],
  },
});
