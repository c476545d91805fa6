import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

const list = lazy(() => import('./StudentsPage.tsx'));

export const section: Section = {
  resources: [{ name: 'students', list }],
  routes: [
    { path: '/students/table', page: list },
    { path: '/students/:id', page: lazy(() => import('./details/StudentPage.tsx')) },
  ],
};
