import { createHash } from 'node:crypto';
import { cpSync, existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { npm } from '../programs/sources.js';
import { exclusively, fillCache } from './cache.js';
import { LaunchError, say, step } from './processes.js';

export const PACKAGE_ROOT = dirname(dirname(dirname(fileURLToPath(import.meta.url))));

const SHARED_INPUTS = ['package-lock.json', 'tsconfig.json'];
const SHARED_BY_SITES = ['backend/src/contract', 'frontend/build', 'frontend/public'];
const BUILT_FROM = '.built-from';

/** What goes into each folder of dist, and the command that makes it. */
const TARGETS = {
  backend: { title: 'the server', inputs: ['backend', 'nest-cli.json'], command: ['nest', 'build'] },
  frontend: siteTarget('frontend', 'the student site'),
  admin: siteTarget('admin', 'the staff console'),
};
export const ALL_TARGETS = Object.keys(TARGETS);

/** The folder whose dist can run: this package, installed and built as far as necessary. */
export async function runnableRoot(env, targets) {
  if (isCheckout()) {
    await installDependencies(env);
    await build(env, targets);
    return PACKAGE_ROOT;
  }
  return existsSync(join(PACKAGE_ROOT, 'dist')) ? PACKAGE_ROOT : buildInCache(env);
}

export function installDependencies(env) {
  return exclusively(PACKAGE_ROOT, async () => {
    if (!isCheckout() || hasLockedDependencies()) return;
    const folder = join(PACKAGE_ROOT, 'node_modules');
    // `npm ci` would empty the folder that the link points to, which is not ours.
    if (lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) {
      return say('node_modules differs from package-lock.json, but is a link, so it is left as it is');
    }
    say('Installing dependencies');
    await npm(['ci', '--include=dev', '--include=optional'], PACKAGE_ROOT, env);
  });
}

/** Builds the targets whose sources have changed since they were last built. */
export function build(env, targets = ALL_TARGETS, root = PACKAGE_ROOT) {
  return exclusively(join(root, 'dist'), async () => {
    for (const name of targets) {
      const { title, inputs, command } = TARGETS[name];
      const stamp = join(root, 'dist', name, BUILT_FROM);
      const digest = digestOf(root, [...SHARED_INPUTS, ...inputs]);
      if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) continue;
      say(`Building ${title}`);
      await step(tool(command[0], root), command.slice(1), { cwd: root, env: { ...env, NODE_ENV: 'production' } });
      writeFileSync(stamp, digest);
    }
  });
}

/** For when something else is about to write to a target's folder. */
export function forgetBuild(name) {
  rmSync(join(PACKAGE_ROOT, 'dist', name, BUILT_FROM), { force: true });
}

export function tool(name, root = PACKAGE_ROOT) {
  const path = join(root, 'node_modules', '.bin', name);
  if (!existsSync(path)) throw new LaunchError(`${name} is not installed. Run \`npm ci\` in ${root}.`);
  return path;
}

function siteTarget(folder, title) {
  return { title, inputs: [folder, ...SHARED_BY_SITES], command: ['vite', 'build', folder, '--logLevel', 'warn'] };
}

/** npm leaves the lockfile out of every package that it makes. */
function isCheckout() {
  return existsSync(join(PACKAGE_ROOT, 'package-lock.json'));
}

/** Compares the lockfile with npm's record of what it installed. Optional packages differ by platform. */
function hasLockedDependencies() {
  const record = join(PACKAGE_ROOT, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(PACKAGE_ROOT, 'package-lock.json')).packages).every(
    ([path, { version, optional }]) => !path || installed[path]?.version === version || (optional && !installed[path]),
  );
}

/** A package installed from git with scripts blocked has no dist, and its folder may be read-only. */
function buildInCache(env) {
  const contents = ['package.json', ...readJson(join(PACKAGE_ROOT, 'package.json')).files]
    .filter((path) => !path.startsWith('!'))
    .filter((path) => existsSync(join(PACKAGE_ROOT, path)));
  return fillCache(`build-${digestOf(PACKAGE_ROOT, contents).slice(0, 16)}`, async (folder) => {
    say(`This package was installed without being built. Building it once, in ${folder}`);
    for (const path of contents) cpSync(join(PACKAGE_ROOT, path), join(folder, path), { recursive: true });
    await npm(['install', '--include=dev', '--include=optional', '--no-package-lock'], folder, env);
    await build(env, ALL_TARGETS, folder);
  });
}

/** By content, since git and archives do not keep modification times. */
function digestOf(root, inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => sourceFiles(join(root, input)))) {
    hash.update(`\0${relative(root, file)}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function sourceFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path)
    .filter((name) => name !== 'node_modules' && !/\.test\.tsx?$/.test(name))
    .sort()
    .flatMap((name) => sourceFiles(join(path, name)));
}

function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}
