import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = { routes: [{ path: '/tutor-pay', page: lazy(() => import('./PayPage.tsx')) }] };
