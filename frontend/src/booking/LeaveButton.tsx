import type { MyEnrollment } from '@contract/enrollments.ts';
import type { ReactNode } from 'react';
import { api, call } from '../api/client.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { useFlash } from '../ui/Flash.tsx';
import { classTitle } from './labels.ts';

interface Props {
  enrollment: MyEnrollment;
  label?: string;
  failure?: string;
}

/** Gives up a seat or a waitlist place. */
export function LeaveButton({ enrollment, label, failure }: Props): ReactNode {
  const t = useText();
  const flash = useFlash();
  const words = enrollment.status === 'waitlisted' ? t.leave.waitlist : t.leave.seat;
  // An offer may have come since the page was drawn, and leaving must not decline it unseen.
  const params = { path: { id: enrollment.id }, query: { ifStatus: enrollment.status } };
  return (
    <ConfirmButton
      key={enrollment.status}
      label={label ?? words.label}
      question={words.question(enrollment.learnerName, classTitle(t, enrollment.class))}
      failure={failure ?? t.leave.failed}
      action={() => call(api.DELETE('/api/enrollments/{id}', { params }))}
      onDone={() => flash(words.done)}
    />
  );
}
