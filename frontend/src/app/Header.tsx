import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { api, call } from '../api/client.ts';
import { switchAccount, useSchool, useSession } from '../api/session.ts';
import { STAFF_HOMES } from '../booking/journey.ts';
import { Logo } from '../booking/SchoolDetails.tsx';
import { useText } from '../locales/LocaleProvider.tsx';
import { clearSessionStorage } from '../storage.ts';
import { Button, ButtonLink } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { LanguageSelect } from './LanguageSelect.tsx';
import styles from './Shell.module.css';

export function Brand(): ReactNode {
  const { brandName, logoUrl } = useSchool();
  return (
    <Link to="/" className={styles.brand}>
      {logoUrl ? <Logo /> : <span className={styles.seal} lang="zh-Hant" aria-hidden="true" />}
      <span>{brandName}</span>
    </Link>
  );
}

export function Header(): ReactNode {
  const t = useText();
  const account = useSession();
  // In bytes, which count a wide Chinese character as three letters.
  const hasLongName = new TextEncoder().encode(useSchool().brandName).length > 24;
  const staffHome = account && STAFF_HOMES[account.role];
  const logOut = useMutation({
    mutationFn: () => call(api.POST('/api/auth/logout')),
    onMutate: clearSessionStorage,
    onSuccess: () => location.assign('/classes'),
    onError: () => switchAccount(null),
  });

  return (
    <header className={styles.header}>
      <div className={`container ${styles.bar}`} data-long-name={hasLongName || undefined}>
        <Brand />
        <nav className={styles.nav} aria-label={t.shell.mainNav}>
          <NavLink to="/classes">{t.shell.classes}</NavLink>
          <NavLink to="/start">{t.shell.start}</NavLink>
          {account && <NavLink to="/my-classes">{t.mine.title}</NavLink>}
          {account?.isTutor && <NavLink to="/teach">{t.shell.teaching}</NavLink>}
          {account && <NavLink to="/account">{t.account.title}</NavLink>}
          {staffHome && <a href={staffHome}>{t.shell.manage}</a>}
        </nav>
        <div className={styles.tools}>
          <LanguageSelect />
          {account ? (
            <Button variant="quiet" busy={logOut.isPending} onClick={() => logOut.mutate()}>
              {t.shell.logout}
            </Button>
          ) : (
            <ButtonLink variant="quiet" to="/login">
              {t.shell.login}
            </ButtonLink>
          )}
        </div>
      </div>
      {logOut.isError && (
        <Notice tone="error">
          <div className="spread">
            {t.shell.logoutFailed}
            <Button variant="danger" onClick={() => logOut.mutate()}>
              {t.common.tryAgain}
            </Button>
          </div>
        </Notice>
      )}
    </header>
  );
}
