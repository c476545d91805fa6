import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  resources: [{ name: 'renewals', list: lazy(() => import('./RenewalsPage.tsx')) }],
};
