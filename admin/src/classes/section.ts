import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

/** The list of classes is the dashboard. */
export const section: Section = {
  routes: [
    { path: '/create-class', page: lazy(() => import('./form/CreateClass.tsx')) },
    { path: '/edit-class/:id', page: lazy(() => import('./form/EditClass.tsx')) },
    { path: '/class/:id', page: lazy(() => import('./details/ClassPage.tsx')) },
  ],
};
