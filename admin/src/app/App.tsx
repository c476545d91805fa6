import { Portal } from '@mui/material';
import { lazy, type ReactElement } from 'react';
import { Admin, CustomRoutes, memoryStore, Notification, Resource } from 'react-admin';
import { Navigate, Route } from 'react-router';
import { authProvider } from '../api/auth-provider.ts';
import { queryClient } from '../api/client.ts';
import { dataProvider } from '../api/data-provider.ts';
import { i18nProvider } from '../i18n/i18n-provider.ts';
import { ErrorState, LoadingState } from '../ui/states.tsx';
import { AccessDenied } from './AccessDenied.tsx';
import { Layout } from './Layout.tsx';
import { SECTIONS } from './sections.ts';
import { t } from './texts.ts';
import { theme } from './theme.ts';

const Dashboard = lazy(() => import('../dashboard/Dashboard.tsx'));

/** In memory, so that no searched name stays behind on a shared computer. */
const store = memoryStore();

function Crash(): ReactElement {
  return <ErrorState title={t.crashed} onRetry={() => window.location.reload()} />;
}

/** Outside the page, which an open dialog hides from screen readers. */
function Notices(): ReactElement {
  return (
    <Portal>
      <Notification />
    </Portal>
  );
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
      notification={Notices}
      accessDenied={AccessDenied}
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
