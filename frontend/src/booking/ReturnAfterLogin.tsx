import { type ReactNode, useEffect } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { Loading } from '../ui/States.tsx';
import { type ReturnState, useRouteState } from './journey.ts';
import { localPath } from './local-path.ts';

/** Where to go after signing in: from the router's state, or from `?returnTo=`, which the console uses. */
export function useReturn(): ReturnState {
  const state = useRouteState<ReturnState>();
  const [params] = useSearchParams();
  const returnTo = localPath(state?.returnTo ?? params.get('returnTo'), location.origin);
  return returnTo ? { returnTo, returnState: state?.returnState } : {};
}

function LoadPage({ path }: { path: string }): ReactNode {
  useEffect(() => location.replace(path), [path]);
  return <Loading />;
}

export function ReturnAfterLogin({ fallback }: { fallback: string }): ReactNode {
  const { returnTo = fallback, returnState } = useReturn();
  if (/^\/admin\b/.test(returnTo)) return <LoadPage path={returnTo} />;
  return <Navigate to={returnTo} state={returnState} replace />;
}
