import { type ReactNode, useEffect } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useSession } from '../../api/session.ts';
import { startCourse } from '../../booking/draft.ts';
import { courseName } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Steps } from '../../ui/Steps.tsx';
import { TimesStep } from './TimesStep.tsx';
import { WithCourse } from './WithCourse.tsx';

export function StartPage(): ReactNode {
  const t = useText();
  const { classTypeId } = useParams();
  const navigate = useNavigate();
  const next = useSession() ? '/start-confirmation' : '/start-register';

  useEffect(() => {
    if (classTypeId) startCourse.write(classTypeId);
  }, [classTypeId]);

  return (
    <WithCourse id={classTypeId}>
      {(course) => (
        <TimesStep
          course={course}
          title={t.start.title}
          before={
            <>
              <Steps names={t.start.steps} current={1} />
              <p className="eyebrow">{courseName(t, course.name)}</p>
            </>
          }
          whenEmpty="disable"
          onSubmit={() => void navigate(next)}
        />
      )}
    </WithCourse>
  );
}
