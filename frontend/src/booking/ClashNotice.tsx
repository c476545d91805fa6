import type { MyEnrollment } from '@contract/enrollments.ts';
import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { useTimes } from '../time/useTimes.ts';
import { Notice } from '../ui/Notice.tsx';
import { classTitle } from './labels.ts';

/** Says why a waitlist place cannot become an offer. */
export function ClashNotice({ place: { clash, learnerName } }: { place: MyEnrollment }): ReactNode {
  const t = useText();
  const times = useTimes();
  return (
    <Notice tone="warning">
      {clash &&
        t.join.clash(learnerName, classTitle(t, { ...clash, name: clash.className }), times.meetings(clash.meetings))}
    </Notice>
  );
}
