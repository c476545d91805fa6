import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { constants as osConstants } from 'node:os';
import { delimiter, join } from 'node:path';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** A failure whose message is the whole story: it is shown without a stack. */
export class LaunchError extends Error {
  name = 'LaunchError';
}

/** Progress goes to stderr, so that a command's own output can be piped. */
export function say(message) {
  process.stderr.write(`hoiban: ${message}\n`);
}

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Every program of these names on PATH, best name first. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).filter(isProgram);
}

/** What a program prints, or undefined if it cannot run. */
export function outputOf(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', timeout: 60_000 });
  return status === 0 ? stdout.trim() : undefined;
}

/** The first number that `program --version` prints, or 0 if it cannot run. */
export function majorVersion(program) {
  return Number(/\d+/.exec(outputOf(program, '--version') ?? '')?.[0] ?? 0);
}

/**
 * Runs a program to its end, passing on stop signals, and resolves to its exit code and the signal passed on, if any.
 * `stop` is an AbortSignal that asks the program to end.
 */
export function run(program, args, { stop, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { stdio: 'inherit', ...options });
    stop?.addEventListener('abort', () => child.kill());
    let interruptedBy;
    const passOn = (signal) => {
      interruptedBy = signal;
      child.kill(signal);
    };
    const finish = () => STOP_SIGNALS.forEach((signal) => process.off(signal, passOn));
    STOP_SIGNALS.forEach((signal) => process.on(signal, passOn));
    child.once('error', (error) => {
      finish();
      reject(new LaunchError(`Could not run ${program}: ${error.message}`));
    });
    child.once('exit', (code, signal) => {
      finish();
      resolve({ code: code ?? 128 + osConstants.signals[signal], interruptedBy });
    });
  });
}

/** Runs a preparatory step, with its output on stderr. If the user interrupts it, nothing further is tried. */
export async function step(program, args, options = {}) {
  const { code, interruptedBy } = await run(program, args, { stdio: ['ignore', 2, 2], ...options });
  if (interruptedBy) process.exit(128 + osConstants.signals[interruptedBy]);
  if (code !== 0) throw new LaunchError(`\`${[program, ...args].join(' ')}\` failed with exit code ${code}.`);
}

/** Runs an entry point, and exits with the code that it resolves to. */
export async function main(action) {
  try {
    process.exitCode = (await action()) ?? 0;
  } catch (error) {
    if (!(error instanceof LaunchError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
