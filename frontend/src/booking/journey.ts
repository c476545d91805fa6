/** What pages hand to each other in the router's state. The browser keeps it across a reload. */
import type { Role } from '@contract/choices.ts';
import { useLocation } from 'react-router';
import { textStore } from '../storage.ts';

export interface PickerState {
  classTypeId: string;
  /** The request that is being edited. */
  requestId?: string;
}

export type ConfirmationState =
  { mode: 'join'; classId: string; learnerId?: string } | ({ mode: 'availability' } & PickerState);
export type SuccessState =
  { mode: 'join'; enrollmentId: string } | { mode: 'availability'; requestId: string; isUnchanged?: boolean };

export interface ReturnState {
  returnTo?: string;
  returnState?: unknown;
  hasSessionEnded?: boolean;
}

export function useRouteState<State>(): State | undefined {
  return (useLocation().state as State | null) ?? undefined;
}

/** The class list as this tab last showed it, filter included. */
export const lastClassList = textStore('sessionStorage', 'lastClassList');

/** The console and the queue dashboard are other apps, reached by a full page load. */
export const STAFF_HOMES: Partial<Record<Role, string>> = {
  admin: '/admin',
  desk: '/admin/today',
  ops: '/admin/queues',
};
