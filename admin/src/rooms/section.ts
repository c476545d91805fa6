import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  resources: [{ name: 'rooms', list: lazy(() => import('./RoomsPage.tsx')) }],
};
