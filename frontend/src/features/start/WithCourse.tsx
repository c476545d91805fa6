import type { ClassTypeView } from '@contract/class-types.ts';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { classTypesQuery } from '../../api/queries.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Glyphs } from '../../ui/Glyphs.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading } from '../../ui/States.tsx';

interface Props {
  id: string | undefined;
  children: (course: ClassTypeView) => ReactNode;
}

/** Renders its children once the course is known to take requests, and says what is wrong otherwise. */
export function WithCourse({ id, children }: Props): ReactNode {
  const t = useText();
  const { data: courses, isPending, refetch } = useQuery(classTypesQuery);
  const course = courses?.find((candidate) => candidate.id === id && candidate.isActive);
  if (course) return <Fragment key={course.id}>{children(course)}</Fragment>;
  if (id && isPending) return <Loading label={t.start.loadingCourse} />;

  const missing = courses ? t.start.courseNotFound : t.start.courseFailed;
  return (
    <Page
      title={t.start.courseRequired}
      lead={t.start.chooseFirst}
      width="narrow"
      centred
      before={<Glyphs text="選課" />}
    >
      <Notice tone="error">{id ? missing : t.start.noCourse}</Notice>
      <div className="row centred">
        <ButtonLink to="/classes">{t.start.browseAvailable}</ButtonLink>
        {id && !courses && (
          <Button variant="secondary" onClick={() => void refetch()}>
            {t.common.tryAgain}
          </Button>
        )}
      </div>
    </Page>
  );
}
