import { type Language, LANGUAGES } from '@contract/tracks.ts';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { useSession } from '../../api/session.ts';
import type { ReturnState } from '../../booking/journey.ts';
import { LanguageGlyphs } from '../../booking/LanguageGlyphs.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { ChooseOne } from '../../ui/Choices.tsx';
import { Page } from '../../ui/Page.tsx';

export function HomePage(): ReactNode {
  const t = useText();
  const [classType, setClassType] = useState<Language>('mandarin');
  if (useSession()) return <Navigate to="/classes" replace />;
  return (
    <Page title={t.classes.title} width="narrow" centred before={<LanguageGlyphs language={classType} />}>
      <div className="card stack">
        <ChooseOne
          legend={t.quiz.language.question}
          look="cards"
          options={LANGUAGES}
          labelOf={(language) => t.common.languages[language]}
          value={classType}
          onChange={setClassType}
        />
        <ButtonLink to="/login" state={{ returnTo: '/classes', returnState: { classType } } satisfies ReturnState}>
          {t.landing.findAvailable}
        </ButtonLink>
        <p className="small muted">{t.landing.needAccount}</p>
      </div>
    </Page>
  );
}
