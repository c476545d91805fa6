import type { ClassTypeView } from '@contract/class-types.ts';
import type { ReactNode } from 'react';
import { courseName } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Section } from '../../ui/Page.tsx';

/** The way from the timetable to forming a new class. */
export function OtherTimes({ classTypes }: { classTypes: ClassTypeView[] }): ReactNode {
  const t = useText();
  const open = classTypes.filter(({ isActive }) => isActive);
  if (open.length === 0) return null;
  return (
    <Section title={t.classes.otherTimesTitle} lead={t.classes.otherTimesText}>
      <div className="row">
        {open.map(({ id, name }) => (
          <ButtonLink key={id} variant="secondary" to="/availability" state={{ classTypeId: id }}>
            {t.classes.setAvailability(courseName(t, name))}
          </ButtonLink>
        ))}
      </div>
    </Section>
  );
}
