import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/money', page: lazy(() => import('./MonthPage.tsx')) },
    { path: '/billing', page: lazy(() => import('./BillingPage.tsx')) },
    { path: '/overdue', page: lazy(() => import('./OverduePage.tsx')) },
    { path: '/bank', page: lazy(() => import('./BankPage.tsx')) },
    { path: '/cash-up', page: lazy(() => import('./CashUpPage.tsx')) },
  ],
};
