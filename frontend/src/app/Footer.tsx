import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSchool } from '../api/session.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { Brand } from './Header.tsx';
import styles from './Shell.module.css';

const YEAR = new Date().getFullYear();

export function Footer(): ReactNode {
  const t = useText();
  const { brandName, supportEmail } = useSchool();
  return (
    <footer className={styles.footer}>
      <div className="container stack">
        <div className="spread">
          <Brand />
          <nav className={styles.links} aria-label={t.shell.footerNav}>
            <Link to="/apply">{t.shell.teach}</Link>
            <Link to="/privacy">{t.shell.privacy}</Link>
            {supportEmail && <a href={`mailto:${supportEmail}`}>{t.shell.contact}</a>}
          </nav>
        </div>
        <p className="small muted">
          © {YEAR} {brandName}
        </p>
      </div>
    </footer>
  );
}
