import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { ButtonLink } from '../ui/Button.tsx';

/** Where a success page leads. */
export function NextActions({ children }: { children?: ReactNode }): ReactNode {
  const t = useText();
  return (
    <div className="row centred">
      <ButtonLink to="/my-classes">{t.mine.title}</ButtonLink>
      <ButtonLink variant="secondary" to="/classes?skip_wizard=true">
        {t.submitted.browseMore}
      </ButtonLink>
      <ButtonLink variant="secondary" to="/start">
        {t.submitted.setMore}
      </ButtonLink>
      {children}
    </div>
  );
}
