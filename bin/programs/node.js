import { delimiter, dirname, join } from 'node:path';
import { isProgram, majorVersion, onPath } from '../lib/processes.js';
import { fromConda, fromNpm, supply } from './sources.js';

const MAJOR = 24;

/** The path of a Node.js that can run Hoiban, and an environment in which `node` means that one. */
export async function supplyNode() {
  if (Number.parseInt(process.versions.node) >= MAJOR) return withEnvironment(process.execPath);
  const inFolder = (folder) => [join(folder, 'bin', 'node')].find(isProgram);
  const system = process.platform === 'darwin' && process.arch === 'arm64' ? 'bin-darwin' : process.platform;
  const node = await supply({
    title: `Node.js ${MAJOR}`,
    sources: [
      { find: () => onPath('node').find((path) => majorVersion(path) >= MAJOR) },
      fromConda(`nodejs=${MAJOR}`, inFolder),
      fromNpm({ packageName: `node-${system}-${process.arch}`, major: MAJOR, locate: inFolder }),
    ],
    advice: 'Install it from https://nodejs.org and run this command again.',
  });
  return withEnvironment(node);
}

function withEnvironment(node) {
  return { node, env: { ...process.env, PATH: [dirname(node), process.env.PATH].filter(Boolean).join(delimiter) } };
}
