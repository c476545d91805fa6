/** What pages hand to each other in the router's state. The browser keeps it across a reload. */
import type { Role } from '@contract/choices.ts';
import { useLocation } from 'react-router';

export type ConfirmationState = { mode: 'join'; classId: string } | { mode: 'availability'; classTypeId: string };
export type SuccessState = { mode: 'join'; enrollmentId: string } | { mode: 'availability'; requestId: string };

export interface ReturnState {
  returnTo?: string;
  returnState?: unknown;
}

export function useRouteState<State>(): State | undefined {
  return (useLocation().state as State | null) ?? undefined;
}

/** The console and the queue dashboard are other apps, reached by a full page load. */
export const STAFF_HOMES: Partial<Record<Role, string>> = {
  admin: '/admin',
  desk: '/admin/today',
  ops: '/admin/queues',
};
