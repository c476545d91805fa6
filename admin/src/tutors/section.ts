import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  resources: [{ name: 'tutors', list: lazy(() => import('./TutorsPage.tsx')) }],
  routes: [
    { path: '/tutors/new', page: lazy(() => import('./NewTutorPage.tsx')) },
    { path: '/tutors/:id', page: lazy(() => import('./TutorPage.tsx')) },
  ],
};
