import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { readDraft, selectedCourse } from '../../booking/draft.ts';
import { type ConfirmationState, lastClassList, type PickerState, useRouteState } from '../../booking/journey.ts';
import { courseName } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { TimesStep } from './TimesStep.tsx';
import { WithCourse } from './WithCourse.tsx';

export function AvailabilityPage(): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { classTypeId = selectedCourse.read(), requestId } = useRouteState<Partial<PickerState>>() ?? {};

  useEffect(() => {
    if (classTypeId) selectedCourse.write(classTypeId);
  }, [classTypeId]);

  // Back from a saved edit finds its draft gone.
  if (requestId && !readDraft(requestId).learnerId) return <Navigate to="/my-classes" replace />;
  return (
    <WithCourse id={classTypeId} isEditing={Boolean(requestId)}>
      {(course) => (
        <TimesStep
          course={course}
          draftId={requestId}
          title={t.start.selectFor(courseName(t, course.name))}
          before={
            <div>
              <ButtonLink variant="secondary" to={requestId ? '/my-classes' : (lastClassList.read() ?? '/classes')}>
                <ArrowLeft />
                {t.common.back}
              </ButtonLink>
            </div>
          }
          whenEmpty="explain"
          onSubmit={() => {
            const state: ConfirmationState = { mode: 'availability', classTypeId: course.id, requestId };
            void navigate('/confirmation', { state });
          }}
        />
      )}
    </WithCourse>
  );
}
