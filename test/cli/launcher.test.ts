import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { installationForTest } from '../support/installation.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The real launcher in a miniature checkout, where npm and the compiler only note that they ran. */
async function checkout() {
  const installation = await installationForTest();
  const at = (path: string) => join(installation.folder, path);
  const write = (path: string, text: string) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text, { mode: 0o755 });
  };
  const lock = (version: string) =>
    write('package-lock.json', JSON.stringify({ packages: { '': {}, 'node_modules/nest': { version } } }));

  cpSync(join(ROOT, 'bin'), at('bin'), { recursive: true });
  write('package.json', '{"type":"module"}');
  lock('1.0.0');
  write('backend/main.js', 'console.log(process.argv.slice(2).join()); process.exitCode = 7;');
  write('tools/nest', '#!/bin/sh\necho build >> steps; mkdir -p dist/backend/cli; cp backend/main.js dist/backend/cli');
  write(
    'tools/npm',
    '#!/bin/sh\necho "$1" >> steps; mkdir -p node_modules/.bin; cp tools/nest node_modules/.bin\n' +
      'cp package-lock.json node_modules/.package-lock.json',
  );
  const spawn = (args: string[], nodeOptions: string[] = []) =>
    installation.spawn(
      args,
      { PATH: `${at('tools')}:${process.env.PATH}` },
      { command: [process.execPath, ...nodeOptions, at('bin/hoiban.js')] },
    );

  return {
    at,
    write,
    lock,
    spawn,
    /** Runs a command, and gives the steps that the launcher took first. */
    async stepsOfRun() {
      write('steps', '');
      await spawn(['migrate']).exited;
      return readFileSync(at('steps'), 'utf8').split('\n').filter(Boolean);
    },
  };
}

describe('the launcher', () => {
  it('installs and builds only what is missing or stale', async () => {
    const { stepsOfRun, write, lock } = await checkout();
    expect(await stepsOfRun()).toEqual(['ci', 'build']);
    expect(await stepsOfRun()).toEqual([]);
    write('backend/main.test.ts', '');
    expect(await stepsOfRun()).toEqual([]);
    write('backend/other.js', '');
    expect(await stepsOfRun()).toEqual(['build']);
    lock('2.0.0');
    expect(await stepsOfRun()).toEqual(['ci', 'build']);
  });

  it('prepares once for two commands that start together, and gives each its arguments and exit code', async () => {
    const { spawn, at } = await checkout();
    const commands = [spawn(['match', 'a b.json']), spawn(['migrate'])];
    expect(await Promise.all(commands.map(({ exited }) => exited))).toEqual([7, 7]);
    expect(commands[0].output).toContain('match,a b.json');
    expect(readFileSync(at('steps'), 'utf8')).toBe('ci\nbuild\n');
  });

  it('never reinstalls through a linked node_modules', async () => {
    const { stepsOfRun, at, write } = await checkout();
    write('elsewhere/.bin/nest', readFileSync(at('tools/nest'), 'utf8'));
    symlinkSync(at('elsewhere'), at('node_modules'));
    expect(await stepsOfRun()).toEqual(['build']);
  });

  it('passes on a signal, and its own death, on a Node that cannot replace its process', async () => {
    const { spawn, write } = await checkout();
    write(
      'backend/main.js',
      `for (const event of ['SIGTERM', 'disconnect']) process.on(event, () => (console.log(event), process.exit(3)));
       console.log('is ready.');`,
    );
    const asOnNode20 = ['--import', 'data:text/javascript,delete process.execve'];
    const [stopped, killed] = await Promise.all([1, 2].map(() => spawn(['worker'], asOnNode20).ready()));
    expect(await stopped.stop('SIGTERM')).toBe(3);
    await killed.stop('SIGKILL');
    expect(killed.output).toContain('disconnect');
  });
});
