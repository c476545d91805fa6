import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { queryClient } from '../api/client.ts';
import type { LoadedLocale } from '../locales/locale.ts';
import { Site } from './Site.tsx';

/**
 * It replaces what the server drew instead of hydrating it. The server knows neither this tab's memory nor the
 * viewer's time zone, and browsers word dates in their own ways, so the two would often differ.
 */
export function render(locale: LoadedLocale): void {
  const site = (
    <StrictMode>
      <BrowserRouter>
        <Site locale={locale} client={queryClient} />
      </BrowserRouter>
    </StrictMode>
  );
  // As a transition, so that React builds the first page in short slices.
  startTransition(() => createRoot(document.querySelector('#root')!).render(site));
}
