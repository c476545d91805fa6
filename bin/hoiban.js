#!/usr/bin/env node
// Everything under bin/ runs on Node.js 20 with no dependencies, because its job is to supply the rest.
import { join } from 'node:path';
import { main, run } from './lib/processes.js';
import { ALL_TARGETS, runnableRoot } from './lib/project.js';
import { supplyNode } from './programs/node.js';

// On a large machine V8 lets garbage grow to several times the live heap. These collect it sooner, and set no ceiling
// that a large import or timetable could hit. Composing mail makes much garbage, so a worker gets more room.
const HEAP_OPTIONS = ['--max-semi-space-size=16', '--heap-growing-percent=30'];
const WORKER_HEAP_OPTIONS = ['--min-semi-space-size=32', '--max-semi-space-size=32', '--heap-growing-percent=100'];

await main(async () => {
  const args = process.argv.slice(2);
  const servesSites = ['start', 'api'].includes(args[0]);
  const { node, env } = await supplyNode();
  const root = await runnableRoot(env, servesSites ? ALL_TARGETS : ['backend']);
  const heapOptions = args[0] === 'worker' ? WORKER_HEAP_OPTIONS : HEAP_OPTIONS;
  const nodeArgs = [...heapOptions, join(root, 'dist/backend/cli/main.js'), ...args];

  // Where Node can, this process becomes the server, and a supervisor has just one process to watch.
  process.execve?.(node, [node, ...nodeArgs], env);
  // Otherwise the server learns from the closing of the IPC channel that we were killed, and stops too.
  return (await run(node, nodeArgs, { env, stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })).code;
});
