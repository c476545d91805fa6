import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  resources: [{ name: 'closures', list: lazy(() => import('./ClosureList.tsx')) }],
};
