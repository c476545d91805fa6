import type { ReactNode } from 'react';
import { useSchool } from '../../api/session.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Page } from '../../ui/Page.tsx';

export function PrivacyPage(): ReactNode {
  const t = useText();
  const { brandName, collectionStatement, supportEmail } = useSchool();
  return (
    <Page title={t.privacy.title} lead={t.privacy.lead(brandName)}>
      <div className="card stack-loose">
        {collectionStatement ? (
          <p className="prose">{collectionStatement}</p>
        ) : (
          t.privacy.sections.map(({ title, text }) => (
            <section key={title} className="stack-tight">
              <h2>{title}</h2>
              <p>{text}</p>
            </section>
          ))
        )}
        {supportEmail && (
          <p>
            {t.privacy.contact} <a href={`mailto:${supportEmail}`}>{supportEmail}</a>
          </p>
        )}
      </div>
    </Page>
  );
}
