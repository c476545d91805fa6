import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/tutors', page: lazy(() => import('./TutorsPage.tsx')) },
    { path: '/tutors/new', page: lazy(() => import('./NewTutorPage.tsx')) },
    { path: '/tutors/:id', page: lazy(() => import('./TutorPage.tsx')) },
  ],
};
