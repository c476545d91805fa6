import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { ResourceProps } from 'react-admin';

export const NAV_GROUPS = ['Teaching', 'New classes', 'People', 'School'] as const;

export interface NavEntry {
  group: (typeof NAV_GROUPS)[number];
  /** Its place within the group. */
  order: number;
  label: string;
  icon: LucideIcon;
  /** Below `/admin`, like `/students`. */
  to: string;
  /** Starts of further paths on which this entry is the current one. */
  alsoAt?: string[];
  /** Served by the server, not the console, and given as a whole path. */
  isOutside?: boolean;
}

/** What a folder adds to the console, as the export `section` of its `section.ts`. Pages should be `lazy`. */
export interface Section {
  nav?: NavEntry[];
  routes?: { path: string; page: ComponentType }[];
  resources?: ResourceProps[];
}

export const SECTIONS = Object.values(
  import.meta.glob<Section>('../*/section.{ts,tsx}', { eager: true, import: 'section' }),
);
