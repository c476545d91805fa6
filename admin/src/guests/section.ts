import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = { routes: [{ path: '/trials', page: lazy(() => import('./TrialsPage.tsx')) }] };
