import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { App } from './app/App.tsx';

// Pages that import the contract load zod, whose probe for `eval` the content security policy reports as an error.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

const router = createBrowserRouter([{ path: '*', element: <App /> }], { basename: '/admin' });

createRoot(document.querySelector('#root') ?? document.body).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
