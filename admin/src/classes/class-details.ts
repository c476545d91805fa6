import type { AdminClass } from '@contract/classes.ts';
import { useNavigate } from 'react-router';
import { t } from './texts.ts';

export const DASHBOARD = { to: '/', label: t.backToDashboard };

/** For `Show` and `Edit`. */
export const CLASS_RECORD = { resource: 'classes', back: DASHBOARD, errorTitle: t.errorLoading, missing: t.notFound };

/** Active, full and pending classes can be edited and cancelled. */
export function isLive({ status }: Pick<AdminClass, 'status'>): boolean {
  return status !== 'cancelled' && status !== 'completed';
}

/** Goes to a class's page, with a message about what was done. */
export function useShowClass(id: string): (message: string) => void {
  const navigate = useNavigate();
  return (message) => void navigate(`/class/${id}`, { state: { message } });
}
