import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { waitFor } from './wait-for.ts';

const BUILT_CLI = fileURLToPath(new URL('../../dist/backend/cli/main.js', import.meta.url));
const running = new Set<ChildProcess>();
process.once('exit', () => running.forEach((child) => child.kill()));

export type Environment = Record<string, string | number | undefined>;

export interface ProcessOptions extends Pick<SpawnOptions, 'cwd' | 'detached'> {
  /** What stands for `hoiban`. The built program, unless a test is about the launcher. */
  command?: [string, ...string[]];
}

/** A real `hoiban` process, which sees none of the developer's own settings. */
export class HoibanProcess {
  output = '';
  hasExited = false;
  /** The exit code, or the signal that ended it. */
  readonly exited: Promise<number | string>;
  readonly pid: number;
  readonly #child: ChildProcess;

  constructor(args: string[], environment: Environment, { command, ...options }: ProcessOptions = {}) {
    const [program, ...firstArgs] = command ?? [process.execPath, BUILT_CLI];
    const { PATH, HOME, XDG_CACHE_HOME } = process.env;
    const env = { PATH, HOME, XDG_CACHE_HOME, ...environment } as NodeJS.ProcessEnv;
    const child = spawn(program, [...firstArgs, ...args], { cwd: tmpdir(), ...options, env });
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (this.output += text));
    }
    running.add(child);
    this.#child = child;
    this.pid = child.pid!;
    this.exited = new Promise((resolve) =>
      child.once('close', (code, signal) => {
        running.delete(child);
        this.hasExited = true;
        resolve(code ?? signal!);
      }),
    );
  }

  async ready() {
    await waitFor('Hoiban to start', () => this.hasExited || this.output.includes('is ready.'));
    if (this.hasExited) throw new Error(`Hoiban did not start:\n${this.output}`);
    return this;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.#child.kill(signal);
    // One that hangs shows as killed, instead of hanging the test.
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), 90_000);
    return this.exited.finally(() => clearTimeout(timer));
  }
}
