// Kept small on purpose: it asks for the catalogue and the first screen's data while React is still downloading.
import './ui/styles/index.css';
import { prefetchFirstScreen } from './app/prefetch.ts';
import { asLocale, loadLocale, matchLocale, rememberedLocale } from './locales/locale.ts';

// Zod reads this when a form page loads it. It would otherwise try `eval`, which the content security policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

prefetchFirstScreen(location);
const locale = asLocale(rememberedLocale.read()) ?? matchLocale(navigator.languages) ?? 'en';
void Promise.all([import('./app/render.tsx'), loadLocale(locale)]).then(([{ render }, loaded]) => render(loaded));
