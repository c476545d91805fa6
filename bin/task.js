// The package's scripts. Each first supplies what it needs, so that it works in a bare clone.
import { chmodSync, existsSync, mkdirSync, mkdtempSync, realpathSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { LaunchError, main, run, say } from './lib/processes.js';
import { build, forgetBuild, installDependencies, PACKAGE_ROOT, tool } from './lib/project.js';
import { supplyChromium } from './programs/chromium.js';
import { supplyNode } from './programs/node.js';
import { supplyPostgres } from './programs/postgres.js';
import { supplyRedis } from './programs/redis.js';

const WRITE_CLIENT = 'dist/backend/app/write-client.js';

const TASKS = {
  build: ({ env }) => build(env),

  async test(runtime, args) {
    await build(runtime.env);
    const env = { ...(await withServers(runtime.env)), CHROMIUM_BIN: await supplyChromium(runtime) };
    // Vitest runs no teardown when it is interrupted, so all that a run makes is kept where we can clear it away.
    const scratch = mkdtempSync(join(tmpdir(), 'hoiban-tests-'));
    chmodSync(scratch, 0o755);
    try {
      return await exitCode(tool('vitest'), ['run', ...args], { ...env, TMPDIR: scratch });
    } finally {
      await run(runtime.node, ['test/support/clear-away.ts', scratch], { env, detached: true });
    }
  },

  async check({ node, env }) {
    await build(env, ['backend']);
    const checks = {
      format: [tool('prettier'), '--check', '.'],
      lint: [tool('oxlint'), '--deny-warnings'],
      'generated client': [node, WRITE_CLIENT, '--check'],
      'server types': [tool('tsc')],
      'student site types': [tool('tsc'), '-p', 'frontend'],
      'console types': [tool('tsc'), '-p', 'admin'],
    };
    const failed = [];
    for (const [name, [program, ...args]] of Object.entries(checks)) {
      say(`Checking ${name}`);
      if ((await exitCode(program, args, env)) !== 0) failed.push(name);
    }
    if (failed.length > 0) throw new LaunchError(`Failed: ${failed.join(', ')}`);
  },

  format: ({ env }) => exitCode(tool('prettier'), ['--write', '--log-level=warn', '.'], env),

  async client({ node, env }, args) {
    await build(env, ['backend']);
    return exitCode(node, [WRITE_CLIENT, ...args], env);
  },

  /** Runs a program of the repository, such as a benchmark, against the built product. */
  async script({ node, env }, args) {
    await build(env);
    return exitCode(node, args, await withServers(env));
  },

  /** The sample school, restarted as the server changes, and a Vite server with hot reloading for each site. */
  async dev({ node, env }) {
    await build(env);
    forgetBuild('backend');
    const stop = new AbortController();
    const watchers = [
      [tool('tsc'), '-p', 'backend/tsconfig.build.json', '--watch', '--preserveWatchOutput'],
      [node, '--watch', '--watch-preserve-output', 'dist/backend/cli/main.js', 'start', '--demo'],
      [tool('vite'), 'frontend', '--port', '5173', '--clearScreen', 'false'],
      [tool('vite'), 'admin', '--port', '5174', '--clearScreen', 'false'],
    ].map(([program, ...args]) =>
      run(program, args, { env, stdio: ['ignore', 'inherit', 'inherit'], stop: stop.signal }).finally(() =>
        stop.abort(),
      ),
    );
    await Promise.all(watchers);
  },
};

async function withServers(env) {
  await supplyPostgres();
  return { ...env, REDIS_SERVER_BIN: await supplyRedis() };
}

async function exitCode(program, args, env) {
  const { code, interruptedBy } = await run(program, args, { env });
  if (interruptedBy) throw new LaunchError('Interrupted');
  return code;
}

/** npm runs `prepare` before packing, for a git install, and also after a plain install here, which needs no build. */
function isPlainInstall() {
  const { npm_command: command, INIT_CWD: startedIn = '' } = process.env;
  return !['pack', 'publish'].includes(command) && resolve(startedIn) === PACKAGE_ROOT;
}

/**
 * npm prepares a git package by running `npm install` in a temporary clone. Under `-g` that inner install is global too,
 * and replaces the folder that the outer one is filling with a link to the clone. No dependency is in that folder yet,
 * because npm unpacks a package that has `bundleDependencies` first: which is the only reason why ours has one.
 */
function undoLinkToClone() {
  const { _PACOTE_NO_PREPARE_: isInnerInstall, npm_config_global_prefix: prefix = '' } = process.env;
  const folder = join(prefix, 'lib', 'node_modules', 'hoiban');
  if (!isInnerInstall || !existsSync(folder) || realpathSync(folder) !== PACKAGE_ROOT) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

await main(async () => {
  const [name, ...args] = process.argv.slice(2);
  if (name === 'prepare' && isPlainInstall()) return undoLinkToClone();
  const task = TASKS[name === 'prepare' ? 'build' : name];
  if (!task) throw new LaunchError(`The tasks are ${Object.keys(TASKS).join(', ')}.`);
  process.chdir(PACKAGE_ROOT);
  const runtime = await supplyNode();
  await installDependencies(runtime.env);
  return task(runtime, args);
});
