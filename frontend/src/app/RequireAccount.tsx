import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useSession } from '../api/session.ts';
import type { ReturnState } from '../booking/journey.ts';

/** Sends a visitor to sign in, and back here afterwards. */
export function RequireAccount({ via = '/login' }: { via?: string }): ReactNode {
  const account = useSession();
  const { pathname, search, state } = useLocation();
  if (account) return <Outlet context={account} />;
  return (
    <Navigate to={via} replace state={{ returnTo: pathname + search, returnState: state } satisfies ReturnState} />
  );
}
