import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

const pages = (): Promise<typeof import('./MailPages.tsx')> => import('./MailPages.tsx');

export const section: Section = {
  routes: [
    { path: '/mail', page: lazy(async () => ({ default: (await pages()).LogPage })) },
    { path: '/mail/inbox', page: lazy(async () => ({ default: (await pages()).InboxPage })) },
    { path: '/mail/samples', page: lazy(async () => ({ default: (await pages()).SamplesPage })) },
  ],
};
