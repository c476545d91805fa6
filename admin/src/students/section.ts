import { Users } from 'lucide-react';
import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [{ group: 'People', order: 0, label: 'Students', icon: Users, to: '/students' }],
  routes: [
    { path: '/students', page: lazy(() => import('./StudentsPage.tsx')) },
    { path: '/students/:id', page: lazy(() => import('./details/StudentPage.tsx')) },
  ],
};
