import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = { toolbar: lazy(() => import('./Search.tsx')) };
