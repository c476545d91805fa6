import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { type ConfirmationState, useRouteState } from '../booking/journey.ts';
import { JoinConfirmation } from '../features/classes/JoinConfirmation.tsx';
import { AvailabilityConfirmation } from '../features/start/ConfirmationPages.tsx';

export { StartConfirmationPage } from '../features/start/ConfirmationPages.tsx';
export { StartLoginPage, StartRegisterPage } from '../features/start/SignInPages.tsx';

export function ConfirmationPage(): ReactNode {
  const state = useRouteState<ConfirmationState>();
  if (state?.mode === 'join') return <JoinConfirmation classId={state.classId} />;
  if (state?.mode === 'availability') return <AvailabilityConfirmation classTypeId={state.classTypeId} />;
  return <Navigate to="/classes" replace />;
}
