import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/students', page: lazy(() => import('./StudentsPage.tsx')) },
    { path: '/students/:id', page: lazy(() => import('./details/StudentPage.tsx')) },
  ],
};
