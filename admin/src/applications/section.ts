import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

const list = lazy(() => import('./ApplicationsPage.tsx'));
const edit = lazy(() => import('./ApplicationPage.tsx'));

export const section: Section = { resources: [{ name: 'applications', list, edit }] };
