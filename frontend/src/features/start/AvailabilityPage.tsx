import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router';
import { selectedCourse } from '../../booking/draft.ts';
import { type ConfirmationState, useRouteState } from '../../booking/journey.ts';
import { courseName } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { TimesStep } from './TimesStep.tsx';
import { WithCourse } from './WithCourse.tsx';

export function AvailabilityPage(): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const classTypeId = useRouteState<{ classTypeId?: string }>()?.classTypeId ?? selectedCourse.read();

  useEffect(() => {
    if (classTypeId) selectedCourse.write(classTypeId);
  }, [classTypeId]);

  return (
    <WithCourse id={classTypeId}>
      {(course) => (
        <TimesStep
          course={course}
          title={t.start.selectFor(courseName(t, course.name))}
          before={
            <div>
              <ButtonLink variant="secondary" to="/classes">
                <ArrowLeft />
                {t.common.back}
              </ButtonLink>
            </div>
          }
          whenEmpty="explain"
          onSubmit={() => {
            const state: ConfirmationState = { mode: 'availability', classTypeId: course.id };
            void navigate('/confirmation', { state });
          }}
        />
      )}
    </WithCourse>
  );
}
