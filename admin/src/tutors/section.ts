import { Presentation } from 'lucide-react';
import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [{ group: 'People', order: 10, label: 'Tutors', icon: Presentation, to: '/tutors' }],
  routes: [
    { path: '/tutors', page: lazy(() => import('./TutorsPage.tsx')) },
    { path: '/tutors/new', page: lazy(() => import('./NewTutorPage.tsx')) },
    { path: '/tutors/:id', page: lazy(() => import('./TutorPage.tsx')) },
  ],
};
