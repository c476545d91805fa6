import { openSession } from './api/session.ts';
import { setLocale } from './i18n/texts.ts';

// Pages that import the contract load zod, whose probe for `eval` the content security policy reports as an error.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// The rest is loaded once the language is known, so that any module may use its texts as constants.
void openSession().then(async (locale) => {
  setLocale(locale);
  document.documentElement.lang = locale;
  (await import('./app/render.tsx')).render();
});
