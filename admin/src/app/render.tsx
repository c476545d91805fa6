import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { currentAccount } from '../api/session.ts';
import { App } from './App.tsx';

/** The desk arrives at Today. A page that is reloaded has a history state, and stays. */
function chooseFirstPage(): void {
  const isArriving = history.state === null && /^\/admin\/?$/.test(location.pathname + location.search);
  if (isArriving && currentAccount().role !== 'admin') history.replaceState(null, '', '/admin/today');
}

export function render(): void {
  chooseFirstPage();
  const router = createBrowserRouter([{ path: '*', element: <App /> }], { basename: '/admin' });
  createRoot(document.querySelector('#root') ?? document.body).render(
    <StrictMode>
      <RouterProvider router={router} />
    </StrictMode>,
  );
}
