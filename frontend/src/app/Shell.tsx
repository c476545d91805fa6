import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { Outlet, useLocation, useNavigationType } from 'react-router';
import { schoolQuery, sessionQuery } from '../api/queries.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { LoadFailure, Loading } from '../ui/States.tsx';
import { BrandColours } from './BrandColours.tsx';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import styles from './Shell.module.css';

function Main(): ReactNode {
  const { pathname } = useLocation();
  const navigation = useNavigationType();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);

  // A new page starts at its top, for the eye and for a screen reader. Back keeps the browser's own position.
  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    main.current?.focus({ preventScroll: true });
    if (navigation !== 'POP') window.scrollTo(0, 0);
  }, [pathname, navigation]);

  return (
    <main ref={main} id="main" className={styles.main} tabIndex={-1}>
      <Suspense key={pathname} fallback={<Loading />}>
        <Outlet />
      </Suspense>
    </main>
  );
}

/** No page renders before the school's settings and the session are known, so none has to check. */
export function Shell(): ReactNode {
  const t = useText();
  const needed = [useQuery(schoolQuery), useQuery(sessionQuery)];
  const missing = needed.filter(({ data }) => data === undefined);

  if (missing.length > 0) {
    return (
      <main className="container page page-narrow">
        {missing.some(({ isError }) => isError) ? (
          <LoadFailure message={t.messages.unavailable} onRetry={() => missing.map(({ refetch }) => refetch())} />
        ) : (
          <Loading />
        )}
      </main>
    );
  }
  return (
    <>
      <BrandColours />
      <a className={`button button-primary ${styles.skip}`} href="#main">
        {t.shell.skip}
      </a>
      <Header />
      <Main />
      <Footer />
    </>
  );
}
