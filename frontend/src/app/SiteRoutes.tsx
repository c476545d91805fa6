import { type ComponentType, lazy, type ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { ClassesPage } from '../features/classes/ClassesPage.tsx';
import { ClassPage } from '../features/classes/ClassPage.tsx';
import { LandingPage } from '../features/landing/LandingPage.tsx';
import { PrivacyPage } from '../features/landing/PrivacyPage.tsx';
import { AvailabilityPage } from '../features/start/AvailabilityPage.tsx';
import { ChooserPage } from '../features/start/ChooserPage.tsx';
import { StartPage } from '../features/start/StartPage.tsx';
import { RequireAccount } from './RequireAccount.tsx';
import { Shell } from './Shell.tsx';

/** Pages with forms bring the validation libraries with them, so they load when they are first opened. */
function later<Name extends string>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

const auth = (): Promise<typeof import('../features/auth/pages.ts')> => import('../features/auth/pages.ts');
const booking = (): Promise<typeof import('./booking-pages.tsx')> => import('./booking-pages.tsx');

const PUBLIC_PAGES: Record<string, ComponentType> = {
  '/': LandingPage,
  '/classes': ClassesPage,
  '/classes/:id': ClassPage,
  '/start': ChooserPage,
  '/start/:classTypeId': StartPage,
  '/start-register': later('StartRegisterPage', booking),
  '/start-login': later('StartLoginPage', booking),
  '/start-success': later('StartSuccessPage', booking),
  '/home': later('HomePage', () => import('../features/landing/HomePage.tsx')),
  '/privacy': PrivacyPage,
  '/apply': later('ApplyPage', () => import('../features/apply/ApplyPage.tsx')),
  '/login': later('LoginPage', auth),
  '/phone-login': later('PhoneLoginPage', auth),
  '/login-link': later('LoginLinkPage', auth),
  '/register': later('RegisterPage', auth),
  '/forgot-password': later('ForgotPasswordPage', auth),
  '/reset-password': later('ResetPasswordPage', auth),
  '/confirm-email': later('ConfirmEmailPage', auth),
  '/setup': later('SetupPage', auth),
  '/unsubscribe': later('UnsubscribePage', auth),
};

const ACCOUNT_PAGES: Record<string, ComponentType> = {
  '/availability': AvailabilityPage,
  '/confirmation': later('ConfirmationPage', booking),
  '/success': later('SuccessPage', booking),
  '/my-classes': later('MyClassesPage', () => import('../features/my-classes/MyClassesPage.tsx')),
  '/fees': later('FeesPage', () => import('../features/fees/FeesPage.tsx')),
  '/documents/:id': later('DocumentPage', () => import('../features/fees/DocumentPage.tsx')),
  '/teach/*': later('TeachPages', () => import('../features/teach/TeachPages.tsx')),
  '/account': later('AccountPage', () => import('../features/account/AccountPage.tsx')),
};

const StartConfirmationPage = later('StartConfirmationPage', booking);

const TrialPage = later('TrialPage', () => import('../features/classes/TrialPage.tsx'));

function routesOf(pages: Record<string, ComponentType>): ReactNode {
  return Object.entries(pages).map(([path, page]) => <Route key={path} path={path} Component={page} />);
}

export function SiteRoutes(): ReactNode {
  return (
    <Routes>
      <Route Component={Shell}>
        {routesOf(PUBLIC_PAGES)}
        <Route Component={RequireAccount}>{routesOf(ACCOUNT_PAGES)}</Route>
        <Route element={<RequireAccount via="/start-register" />}>
          <Route path="/start-confirmation" Component={StartConfirmationPage} />
        </Route>
        <Route element={<RequireAccount via="/register" />}>
          <Route path="/trial/:id" Component={TrialPage} />
        </Route>
        <Route path="*" element={<Navigate to="/" replace />} />
      </Route>
    </Routes>
  );
}
