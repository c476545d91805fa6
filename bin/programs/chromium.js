import { join } from 'node:path';
import { isProgram, onPath, outputOf, step } from '../lib/processes.js';
import { PACKAGE_ROOT, tool } from '../lib/project.js';
import { fromDebian, supply } from './sources.js';

const PLAYWRIGHT = join(PACKAGE_ROOT, 'node_modules', 'playwright-core');
/** Chromium without its windows, which opens a page in a third of the time. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The path of a browser for the tests. Dependencies must be installed first. */
export async function supplyChromium({ node, env }) {
  if (process.env.CHROMIUM_BIN) return process.env.CHROMIUM_BIN;
  const installed = () =>
    [...onPath(HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome'), MAC_CHROME].find((path) =>
      outputOf(path, '--version'),
    );
  const downloaded = () => {
    const path = outputOf(node, '-p', `require(${JSON.stringify(PLAYWRIGHT)}).chromium.executablePath()`);
    return [path].find(isProgram);
  };
  return supply({
    title: 'Chromium',
    sources: [
      fromDebian(HEADLESS_SHELL, installed),
      {
        description: "Playwright's build",
        find: downloaded,
        install: () => step(tool('playwright-core'), ['install', '--no-shell', 'chromium'], { env }),
      },
    ],
    advice: 'Install chromium or Google Chrome, or set CHROMIUM_BIN to its path.',
  });
}
