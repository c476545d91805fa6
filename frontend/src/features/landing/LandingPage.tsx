import { textIn } from '@contract/branding.ts';
import type { ClassTypeView } from '@contract/class-types.ts';
import { TIMETABLE_PATH } from '@contract/pages.ts';
import { useQuery } from '@tanstack/react-query';
import { ArrowRight, BellRing, CalendarCheck, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { classTypesQuery } from '../../api/queries.ts';
import { useSchool } from '../../api/session.ts';
import { aboutLanguage, languageNames, languagesOf } from '../../booking/labels.ts';
import { LanguageGlyphs } from '../../booking/LanguageGlyphs.tsx';
import { WhatsAppButton, Whereabouts } from '../../booking/SchoolDetails.tsx';
import { useLocale, useText } from '../../locales/LocaleProvider.tsx';
import { ButtonAnchor, ButtonLink } from '../../ui/Button.tsx';
import { Glyphs } from '../../ui/Glyphs.tsx';
import { useDocumentTitle } from '../../ui/Page.tsx';
import styles from './Landing.module.css';

const PROMISE_ICONS = { level: Users, reminder: BellRing, calendar: CalendarCheck };
const PROMISES = ['level', 'reminder', 'calendar'] as const;

function Hero({ languages }: { languages: string[] }): ReactNode {
  const { locale, text: t } = useLocale();
  const { homeTitle, homeText, homePictureUrl } = useSchool();
  return (
    <section className={`container ${styles.hero}`}>
      <div className="stack-loose">
        <div className="stack">
          <p className="eyebrow">{languages.join(' · ')}&nbsp;</p>
          <h1>{textIn(homeTitle, locale) ?? t.landing.title}</h1>
          <p className="lead prose">{textIn(homeText, locale) ?? t.landing.lead}</p>
        </div>
        <div className={`row ${styles.actions}`}>
          <ButtonLink to="/classes">
            {t.landing.findClass}
            <ArrowRight />
          </ButtonLink>
          <ButtonLink variant="secondary" to="/start">
            {t.landing.shareTimes}
          </ButtonLink>
        </div>
        <div className="spread muted">
          <Whereabouts />
          <WhatsAppButton />
        </div>
      </div>
      {homePictureUrl ? (
        <img className={styles.picture} src={homePictureUrl} alt="" fetchPriority="high" />
      ) : (
        <figure className={styles.sheet}>
          <Glyphs text="開班" reading="kāi·hoi1 bān·baan1" size="large" />
          <figcaption>{t.landing.meaning}</figcaption>
        </figure>
      )}
    </section>
  );
}

function Ways(): ReactNode {
  const t = useText();
  const ways = [
    { ...t.landing.join, to: TIMETABLE_PATH },
    { ...t.landing.form, to: '/start' },
  ];
  return (
    <section className={`container stack-loose ${styles.section}`}>
      <h2>{t.landing.waysTitle}</h2>
      <div className={styles.pair}>
        {ways.map(({ title, steps, action, to }) => (
          <article key={to} className={`card ${styles.way}`}>
            <h3>{title}</h3>
            <ol className="numbered stack">
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            <ButtonLink variant="secondary" to={to}>
              {action}
            </ButtonLink>
          </article>
        ))}
      </div>
    </section>
  );
}

function Promises(): ReactNode {
  const t = useText();
  return (
    <section className={styles.band}>
      <div className={`container stack-loose ${styles.section}`}>
        <h2>{t.landing.promisesTitle}</h2>
        <ul className={styles.promises}>
          {PROMISES.map((name) => {
            const Icon = PROMISE_ICONS[name];
            return (
              <li key={name} className="stack-tight">
                <Icon />
                <h3>{t.landing.promises[name].title}</h3>
                <p>{t.landing.promises[name].text}</p>
              </li>
            );
          })}
        </ul>
      </div>
    </section>
  );
}

function Subjects({ classTypes }: { classTypes: ClassTypeView[] }): ReactNode {
  const t = useText();
  const { privateTutorUrl } = useSchool();
  return (
    <section className={`container stack-loose ${styles.section}`}>
      <h2>{t.landing.subjectsTitle}</h2>
      <div className={styles.pair}>
        {languagesOf(classTypes).map((language) => (
          <article key={language} className="stack">
            <LanguageGlyphs language={language} />
            <div className="stack-tight">
              <h3>{t.common.languages[language]}</h3>
              <p className="muted">{aboutLanguage(t, language, classTypes)}</p>
            </div>
            <div>
              <ButtonLink variant="secondary" to={`/classes?class_type=${language}`}>
                {t.landing.seeClasses(t.common.languages[language])}
              </ButtonLink>
            </div>
          </article>
        ))}
      </div>
      {privateTutorUrl && (
        <div className={`spread ${styles.aside}`}>
          <p>{t.landing.preferPrivate}</p>
          <ButtonAnchor href={privateTutorUrl} target="_blank">
            {t.start.privateTutor}
          </ButtonAnchor>
        </div>
      )}
    </section>
  );
}

export function LandingPage(): ReactNode {
  const t = useText();
  const { data: classTypes = [] } = useQuery(classTypesQuery);
  const languages = languageNames(t, classTypes);
  useDocumentTitle(t.landing.pageTitle(languages));
  return (
    <>
      <Hero languages={languages} />
      <Ways />
      <Promises />
      {classTypes.length > 0 && <Subjects classTypes={classTypes} />}
    </>
  );
}
