import { QueryClientProvider } from '@tanstack/react-query';
import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { queryClient } from '../api/client.ts';
import type { LoadedLocale } from '../locales/locale.ts';
import { LocaleProvider } from '../locales/LocaleProvider.tsx';
import { FlashProvider } from '../ui/Flash.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { SiteRoutes } from './SiteRoutes.tsx';

export function render(locale: LoadedLocale): void {
  const site = (
    <StrictMode>
      <LocaleProvider initial={locale}>
        <ErrorBoundary>
          <QueryClientProvider client={queryClient}>
            <FlashProvider>
              <BrowserRouter>
                <SiteRoutes />
              </BrowserRouter>
            </FlashProvider>
          </QueryClientProvider>
        </ErrorBoundary>
      </LocaleProvider>
    </StrictMode>
  );
  // As a transition, so that React builds the first page in short slices.
  startTransition(() => createRoot(document.querySelector('#root')!).render(site));
}
