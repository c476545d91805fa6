import type { ComponentType } from 'react';
import type { ResourceProps } from 'react-admin';

/** What a folder adds to the console, as the export `section` of its `section.ts`. Pages should be `lazy`. */
export interface Section {
  /** Each is named after its route: `tutors` is `/api/admin/tutors`, with pages from `/admin/tutors`. */
  resources?: ResourceProps[];
  /** Pages at addresses that are not react-admin's own. */
  routes?: { path: string; page: ComponentType }[];
  /** Shown above every page. */
  toolbar?: ComponentType;
}

export const SECTIONS = Object.values(
  import.meta.glob<Section>('../*/section.{ts,tsx}', { eager: true, import: 'section' }),
);
