import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/create-class', page: lazy(() => import('./form/CreateClass.tsx')) },
    { path: '/edit-class/:classId', page: lazy(() => import('./form/EditClass.tsx')) },
    { path: '/class/:classId', page: lazy(() => import('./details/ClassPage.tsx')) },
  ],
};
