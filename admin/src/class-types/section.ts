import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  resources: [{ name: 'class-types', list: lazy(() => import('./ClassTypesPage.tsx')) }],
};
