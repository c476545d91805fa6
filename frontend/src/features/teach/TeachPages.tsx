import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, NavLink, Route, Routes } from 'react-router';
import { api, call, isRefusal } from '../../api/client.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { EmptyState } from '../../ui/States.tsx';
import { Hours } from './Hours.tsx';
import { LessonPage } from './LessonPage.tsx';
import { OwnTimes } from './OwnTimes.tsx';
import styles from './Teach.module.css';
import { useTeachText } from './texts.ts';
import { Week } from './Week.tsx';

function Tabs(): ReactNode {
  const [t, own] = [useText(), useTeachText()];
  return (
    <nav className={styles.tabs} aria-label={t.shell.teaching}>
      <NavLink to="/teach" end>
        {own.lessons}
      </NavLink>
      <NavLink to="/teach/times">{own.freeTimes}</NavLink>
      <NavLink to="/teach/hours">{own.hours}</NavLink>
    </nav>
  );
}

export function TeachPages(): ReactNode {
  const [t, own] = [useText(), useTeachText()];
  const me = useQuery({ queryKey: ['me', 'teach'], queryFn: () => call(api.GET('/api/teach/me')) });
  if (isRefusal(me.error)) {
    return (
      <Page title={t.shell.teaching}>
        <EmptyState glyph="師" title={own.notATutor} text={own.notATutorText}>
          <ButtonLink to="/apply">{t.shell.teach}</ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  return (
    <Loaded query={me}>
      {({ availability }) => (
        <Routes>
          <Route
            index
            element={
              <Page title={own.lessons} before={<Tabs />}>
                <Week />
              </Page>
            }
          />
          <Route
            path="times"
            element={
              <Page title={own.freeTimes} lead={own.timesLead} width="large" before={<Tabs />}>
                <OwnTimes stored={availability} />
              </Page>
            }
          />
          <Route
            path="hours"
            element={
              <Page title={own.hours} before={<Tabs />}>
                <Hours />
              </Page>
            }
          />
          <Route path="lessons/:id" element={<LessonPage />} />
          <Route path="*" element={<Navigate to="/teach" replace />} />
        </Routes>
      )}
    </Loaded>
  );
}
