import type { ClassTypeView } from '@contract/class-types.ts';
import { type Language, LANGUAGES } from '@contract/tracks.ts';
import { useQuery } from '@tanstack/react-query';
import { ArrowUpRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { classTypesQuery } from '../../api/queries.ts';
import { useSchool } from '../../api/session.ts';
import { aboutLanguage, courseName } from '../../booking/labels.ts';
import { LanguageGlyphs } from '../../booking/LanguageGlyphs.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button, ButtonAnchor, ButtonLink } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { LoadFailure, Loading } from '../../ui/States.tsx';
import styles from './Start.module.css';

function JoinGroupButton({ courses }: { courses: ClassTypeView[] }): ReactNode {
  const t = useText();
  const [asking, setAsking] = useState(false);
  const [first] = courses;
  if (!first) return <ButtonLink to="/classes">{t.classes.title}</ButtonLink>;
  if (courses.length === 1) {
    return (
      <ButtonLink to={`/start/${first.id}`} target="_blank">
        {t.classes.title}
        <ArrowUpRight />
      </ButtonLink>
    );
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t.classes.title}</Button>
      {asking && (
        <Dialog title={t.start.whichCourse} onClose={() => setAsking(false)}>
          <div className="stack-tight">
            {courses.map(({ id, name, description }) => (
              <Link key={id} className={`choice ${styles.course}`} to={`/start/${id}`} target="_blank">
                <span>
                  <strong>{courseName(t, name)}</strong>
                  <small>{description}</small>
                </span>
                <ArrowUpRight />
              </Link>
            ))}
          </div>
          <Button variant="secondary" onClick={() => setAsking(false)}>
            {t.common.close}
          </Button>
        </Dialog>
      )}
    </>
  );
}

function LanguageCard({ language, courses }: { language: Language; courses: ClassTypeView[] }): ReactNode {
  const t = useText();
  const { privateTutorUrl } = useSchool();
  return (
    <article className={`card ${styles.language}`} aria-label={t.common.languages[language]}>
      <div className="stack centred">
        <LanguageGlyphs language={language} />
        <h2>{t.common.languages[language].toUpperCase()}</h2>
        <p className="muted">{aboutLanguage(t, language, courses)}</p>
      </div>
      <div className="stack-tight">
        <JoinGroupButton courses={courses.filter((course) => course.isActive && course.language === language)} />
        {privateTutorUrl && (
          <ButtonAnchor href={privateTutorUrl} target="_blank">
            {t.start.privateTutor}
          </ButtonAnchor>
        )}
      </div>
    </article>
  );
}

export function ChooserPage(): ReactNode {
  const t = useText();
  const { data: courses, isError, refetch } = useQuery(classTypesQuery);
  if (courses) {
    return (
      <Page title={t.start.chooseTitle} lead={t.start.chooseLead} centred>
        <div className={`columns ${styles.languages}`}>
          {LANGUAGES.map((language) => (
            <LanguageCard key={language} language={language} courses={courses} />
          ))}
        </div>
      </Page>
    );
  }
  if (!isError) return <Loading />;
  return (
    <Page title={t.start.wentWrong} centred>
      <LoadFailure message={t.start.optionsFailed} onRetry={refetch}>
        <ButtonLink to="/classes">{t.classes.browseAll}</ButtonLink>
      </LoadFailure>
    </Page>
  );
}
