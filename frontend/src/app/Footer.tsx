import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useSchool } from '../api/session.ts';
import { WhatsAppButton, Whereabouts } from '../booking/SchoolDetails.tsx';
import { useText } from '../locales/LocaleProvider.tsx';
import { Brand } from './Header.tsx';
import styles from './Shell.module.css';

export function Footer(): ReactNode {
  const [t, [today]] = [useText(), useState(() => new Date().toISOString())];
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
        <div className="spread small">
          <Whereabouts />
          <WhatsAppButton />
        </div>
        <p className="small muted">
          © {today.slice(0, 4)} {brandName}
        </p>
      </div>
    </footer>
  );
}
