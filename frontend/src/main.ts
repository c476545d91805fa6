// Kept small on purpose: it asks for the catalogue and the first screen's data while React is still downloading.
import './ui/styles/index.css';
import { prefetchFirstScreen } from './app/prefetch.ts';
import { firstLocale, loadLocale } from './locales/locale.ts';
import { viewerZone } from './time/zones.ts';

// Zod reads this when a form page loads it. It would otherwise try `eval`, which the content security policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

/** Each step of start-up is a task of its own, so that a slow phone can answer a touch between them. */
function soon<Result>(step: () => Result | Promise<Result>): Promise<Result> {
  return new Promise((resolve) => setTimeout(resolve)).then(step);
}

const data = soon(() => prefetchFirstScreen(location));
const catalogue = soon(() => loadLocale(firstLocale()));
if (location.pathname !== '/') void soon(viewerZone);
// What the server drew stays until the same page can take its place, with no spinner between them.
const isDrawn = document.querySelector('#root > *') !== null;
void Promise.all([import('./app/render.tsx'), catalogue, isDrawn && data]).then(([{ render }, loaded]) =>
  soon(() => render(loaded)),
);
