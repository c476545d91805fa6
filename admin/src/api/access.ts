import type { Role } from '@contract/choices.ts';

/** What the desk may not open at all, and what it may only read. The server has the last word on both. */
const CLOSED_TO_DESK = [
  'attention',
  'settings',
  'staff',
  'hours',
  'exports',
  'imports',
  'queues',
  'inbox',
  'new-term',
  'proposals',
  'near-misses',
  'availability',
  'applications',
  'money',
  'tutor-pay',
];
const READ_ONLY_FOR_DESK = ['class-types', 'classes', 'rooms', 'terms', 'tutors'];

export function isAllowed(role: Role, resource: string, action = 'list'): boolean {
  if (role === 'admin') return true;
  if (READ_ONLY_FOR_DESK.includes(resource)) return action === 'list' || action === 'show';
  return !CLOSED_TO_DESK.includes(resource);
}
