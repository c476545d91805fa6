import type { ClassTypeView } from '@contract/class-types.ts';
import { gridOf } from '@contract/marks.ts';
import type { ReactNode } from 'react';
import { useSchool } from '../../api/session.ts';
import { updateDraft } from '../../booking/draft.ts';
import { courseName } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Section } from '../../ui/Page.tsx';
import { coursesFor, draftFrom } from './filters.ts';
import type { ClassesView } from './useClassesView.ts';

/** The way from the timetable to forming a new class. What was asked of the list is filled in there. */
export function OtherTimes({ classTypes, control }: { classTypes: ClassTypeView[]; control: ClassesView }): ReactNode {
  const { classType, filters } = control;
  const [t, grid] = [useText(), gridOf(useSchool())];
  const open = classTypes.filter(({ isActive }) => isActive);
  const isFiltered = Object.keys(filters).length > 0;
  if (open.length === 0) return null;
  return (
    <Section
      title={t.classes.otherTimesTitle}
      lead={isFiltered ? t.classes.filters.askForIt : t.classes.otherTimesText}
    >
      <div className="row">
        {coursesFor(open, classType, filters).map((course) => (
          <ButtonLink
            key={course.id}
            variant="secondary"
            {...(isFiltered
              ? { to: `/start/${course.id}` }
              : { to: '/availability', state: { classTypeId: course.id } })}
            onClick={() => updateDraft(course.id, draftFrom(filters, course, grid))}
          >
            {t.classes.setAvailability(courseName(t, course.name))}
          </ButtonLink>
        ))}
      </div>
    </Section>
  );
}
