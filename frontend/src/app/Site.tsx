import { type QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { LoadedLocale } from '../locales/locale.ts';
import { LocaleProvider } from '../locales/LocaleProvider.tsx';
import { FlashProvider } from '../ui/Flash.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { SiteRoutes } from './SiteRoutes.tsx';

/** Goes inside a router: the browser's, or the server's. */
export function Site({ locale, client }: { locale: LoadedLocale; client: QueryClient }): ReactNode {
  return (
    <LocaleProvider initial={locale}>
      <ErrorBoundary>
        <QueryClientProvider client={client}>
          <FlashProvider>
            <SiteRoutes />
          </FlashProvider>
        </QueryClientProvider>
      </ErrorBoundary>
    </LocaleProvider>
  );
}
