import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { expect, test } from 'vitest';
import { installationForTest } from '../support/installation.ts';

const ROOT = join(import.meta.dirname, '../..');
const NEST = '#!/bin/sh\nmkdir -p dist/backend/cli; cp backend/main.js dist/backend/cli';
const VITE = '#!/bin/sh\nmkdir -p dist/$2';

/** The real launcher and scripts in a miniature package, which needs no registry. */
async function miniature() {
  const installation = await installationForTest();
  const at = (path: string) => join(installation.folder, path);
  const write = (path: string, content: string | object) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o755 });
  };
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  cpSync(join(ROOT, 'bin'), at('clone/bin'), { recursive: true });
  return { installation, at, write, manifest };
}

test('an interrupted `npm test` leaves no PostgreSQL and no files', async () => {
  const { installation, at, write } = await miniature();
  write('clone/package.json', { type: 'module' });
  write('clone/backend/main.js', '');
  write('clone/node_modules/.bin/nest', NEST);
  write('clone/node_modules/.bin/vite', VITE);
  write(
    'clone/node_modules/.bin/vitest',
    `#!/usr/bin/env node
     import('${ROOT}/test/support/database-server-setup.ts').then(async ({ default: setUp }) => {
       await setUp();
       console.log(process.env.TEST_DATABASE_URL, process.env.TMPDIR, 'is ready.');
     });`,
  );
  symlinkSync(join(ROOT, 'test'), at('clone/test'));

  const unused = { CHROMIUM_BIN: 'unused', REDIS_SERVER_BIN: 'unused' };
  const command: [string, string] = [process.execPath, at('clone/bin/task.js')];
  const run = await installation.spawn(['test'], unused, { command, detached: true }).ready();
  const [, url, scratch] = /(\S+) (\S+) is ready/.exec(run.output)!;
  process.kill(-run.pid, 'SIGINT');
  expect(await run.exited).toBe(1);
  await expect(new Client(url).connect()).rejects.toThrow('ECONNREFUSED');
  expect(existsSync(scratch)).toBe(false);
});

test('`npm install -g` from git gives a command that is built and has its dependencies', async () => {
  const { at, write, manifest } = await miniature();
  const { PATH, HOME, XDG_CACHE_HOME } = process.env;
  const env = { PATH, HOME, XDG_CACHE_HOME, npm_config_cache: at('cache'), npm_config_offline: 'true' };
  const shell = (script: string, folder = '') => promisify(execFile)('sh', ['-ec', script], { cwd: at(folder), env });
  async function packed(name: string, bin: Record<string, string> = {}) {
    write(`${name}/package.json`, { name, version: '1.0.0', bin: Object.keys(bin) });
    for (const [file, text] of Object.entries({ ...bin, 'index.js': '' })) write(`${name}/${file}`, text);
    await shell(`tar -czf ${name}.tgz ${name}`);
    return { [name]: `file:${at(name)}.tgz` };
  }
  write('clone/package.json', {
    ...manifest,
    overrides: undefined,
    dependencies: { ...(await packed(manifest.bundleDependencies[0])), ...(await packed('library')) },
    devDependencies: await packed('tools', { nest: NEST, vite: VITE }),
  });
  write('clone/backend/main.js', `import 'library'; console.log(import.meta.filename);`);
  await shell(
    `npm install --package-lock-only --ignore-scripts
     git init -q; git add -A; git -c user.name=Sample -c user.email=sample@example.com commit -qm Sample`,
    'clone',
  );

  await shell(`npm install -g --allow-git=all --prefix prefix git+file://${at('clone')}`);
  const { stdout } = await shell('prefix/bin/hoiban migrate');
  expect(stdout).toContain('prefix/lib/node_modules/hoiban/dist/');
});
