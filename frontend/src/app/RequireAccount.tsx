import { type ReactNode, useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useSession } from '../api/session.ts';
import type { ReturnState } from '../booking/journey.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { Notice } from '../ui/Notice.tsx';

/** Sends a visitor to sign in, and back here afterwards. If the account changes, the page starts afresh for the new one. */
export function RequireAccount({ via = '/login' }: { via?: string }): ReactNode {
  const t = useText();
  const account = useSession();
  const { pathname, search, state } = useLocation();
  const [openedBy] = useState(account?.id);

  if (!account) {
    const way: ReturnState = { returnTo: pathname + search, returnState: state, hasSessionEnded: Boolean(openedBy) };
    return <Navigate to={openedBy ? '/login' : via} replace state={way} />;
  }
  return (
    <>
      {account.id !== openedBy && (
        <div className="container page page-medium">
          <Notice tone="warning">{t.shell.switched(account.name)}</Notice>
        </div>
      )}
      <Outlet key={account.id} context={account} />
    </>
  );
}
