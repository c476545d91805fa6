import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = { routes: [{ path: '/today', page: lazy(() => import('./TodayPage.tsx')) }] };
