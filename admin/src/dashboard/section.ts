import { LayoutGrid } from 'lucide-react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [
    {
      group: 'Teaching',
      order: 0,
      label: 'Classes',
      icon: LayoutGrid,
      to: '/',
      alsoAt: ['/class/', '/create-class', '/edit-class/'],
    },
  ],
};
