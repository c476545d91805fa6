import { lazy, type ReactElement } from 'react';
import { Admin, CustomRoutes, defaultI18nProvider, memoryStore, Resource, type I18nProvider } from 'react-admin';
import { Navigate, Route } from 'react-router';
import { authProvider } from '../api/auth-provider.ts';
import { queryClient } from '../api/client.ts';
import { dataProvider } from '../api/data-provider.ts';
import { ErrorState, LoadingState } from '../ui/states.tsx';
import { Layout } from './Layout.tsx';
import { SECTIONS } from './sections.ts';
import { theme } from './theme.ts';

const Dashboard = lazy(() => import('../dashboard/Dashboard.tsx'));

/** In memory, so that no searched name stays behind on a shared computer. */
const store = memoryStore();

/** The console is in English. The key `text` shows its argument as it is. */
const i18nProvider: I18nProvider = {
  ...defaultI18nProvider,
  translate: (key, options) => (key === 'text' ? options.text : defaultI18nProvider.translate(key, options)),
};

function Crash(): ReactElement {
  return <ErrorState title="Unexpected Application Error!" onRetry={() => window.location.reload()} />;
}

function ToDashboard(): ReactElement {
  return <Navigate to="/" replace />;
}

export function App(): ReactElement {
  return (
    <Admin
      {...{ authProvider, dataProvider, i18nProvider, queryClient, store, theme }}
      darkTheme={null}
      layout={Layout}
      dashboard={Dashboard}
      catchAll={ToDashboard}
      loading={LoadingState}
      error={Crash}
      loginPage={false}
      requireAuth
      disableTelemetry
    >
      {SECTIONS.flatMap(({ resources = [] }) => resources).map((resource) => (
        <Resource key={resource.name} {...resource} />
      ))}
      <CustomRoutes>
        {SECTIONS.flatMap(({ routes = [] }) => routes).map(({ path, page: Page }) => (
          <Route key={path} path={path} element={<Page />} />
        ))}
        <Route path="/dashboard" element={<ToDashboard />} />
      </CustomRoutes>
    </Admin>
  );
}
