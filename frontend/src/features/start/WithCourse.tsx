import type { ClassTypeView } from '@contract/class-types.ts';
import { skipToken, useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { api, call, isRefusal } from '../../api/client.ts';
import { classTypesQuery } from '../../api/queries.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Glyphs } from '../../ui/Glyphs.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading } from '../../ui/States.tsx';

interface Props {
  id: string | undefined;
  /** An archived course takes no new request, but an open one can be edited. */
  isEditing?: boolean;
  children: (course: ClassTypeView) => ReactNode;
}

/** Renders its children once the course is known to take requests, and says what is wrong otherwise. */
export function WithCourse({ id, isEditing = false, children }: Props): ReactNode {
  const t = useText();
  const listed = useQuery(classTypesQuery);
  const active = listed.data?.find((candidate) => candidate.id === id);
  const isUnlisted = id && listed.data && !active;
  const unlisted = useQuery({
    queryKey: ['class-types', id],
    queryFn: isUnlisted ? () => call(api.GET('/api/class-types/{id}', { params: { path: { id } } })) : skipToken,
  });
  const course = active ?? unlisted.data;
  const { isPending, error, refetch } = isUnlisted ? unlisted : listed;
  if (course && (course.isActive || isEditing)) return <Fragment key={course.id}>{children(course)}</Fragment>;
  if (id && isPending) return <Loading label={t.start.loadingCourse} />;

  const unknown = isRefusal(error) ? t.start.courseNotFound : t.start.courseFailed;
  const missing = course ? t.messages.class_type_archived : unknown;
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
        {id && error && !isRefusal(error) && (
          <Button variant="secondary" onClick={() => void refetch()}>
            {t.common.tryAgain}
          </Button>
        )}
      </div>
    </Page>
  );
}
