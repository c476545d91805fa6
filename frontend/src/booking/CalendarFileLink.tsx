import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { ButtonAnchor } from '../ui/Button.tsx';

export function CalendarFileLink({ enrollmentId }: { enrollmentId: string }): ReactNode {
  return (
    <ButtonAnchor href={`/api/enrollments/${enrollmentId}/calendar.ics`} download>
      <Download />
      {useText().join.file}
    </ButtonAnchor>
  );
}
