import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { type ConfirmationState, type SuccessState, useRouteState } from '../booking/journey.ts';
import { JoinConfirmation } from '../features/classes/JoinConfirmation.tsx';
import { JoinSuccess } from '../features/classes/JoinSuccess.tsx';
import { AvailabilityConfirmation } from '../features/start/ConfirmationPages.tsx';
import { AvailabilitySuccess } from '../features/start/SuccessPages.tsx';

export { StartConfirmationPage } from '../features/start/ConfirmationPages.tsx';
export { StartLoginPage, StartRegisterPage } from '../features/start/SignInPages.tsx';
export { StartSuccessPage } from '../features/start/SuccessPages.tsx';

export function ConfirmationPage(): ReactNode {
  const state = useRouteState<ConfirmationState>();
  if (state?.mode === 'join') return <JoinConfirmation {...state} />;
  if (state?.mode === 'availability') return <AvailabilityConfirmation {...state} />;
  return <Navigate to="/classes" replace />;
}

export function SuccessPage(): ReactNode {
  const state = useRouteState<SuccessState>();
  if (state?.mode === 'join') return <JoinSuccess enrollmentId={state.enrollmentId} />;
  if (state?.mode === 'availability') return <AvailabilitySuccess {...state} />;
  return <Navigate to="/classes" replace />;
}
