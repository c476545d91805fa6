import type { GuestView } from '@contract/guests.ts';
import type { ReactElement } from 'react';
import { MARK_NAMES } from '../lessons/texts.ts';
import { FamilyLine } from '../ui/FamilyLine.tsx';
import { courseLabel, useSchoolTime } from '../ui/format.ts';
import { Detail } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { GUEST_KIND_NAMES, t } from './texts.ts';

function Outcome({ hasBegun, mark, hasJoined }: GuestView): ReactElement {
  const came = mark === 'present' || mark === 'late';
  return (
    <>
      {hasBegun && (
        <StatusBadge tone={came ? 'good' : 'neutral'}>
          {came ? t.came : mark ? MARK_NAMES[mark] : t.unmarked}
        </StatusBadge>
      )}
      {hasJoined && <StatusBadge tone="good">{t.joined}</StatusBadge>}
    </>
  );
}

export function GuestLine({ guest }: { guest: GuestView }): ReactElement {
  const { kind, lesson, learnerName: name } = guest;
  const badge = (
    <>
      <StatusBadge tone="info">{GUEST_KIND_NAMES[kind]}</StatusBadge>
      {kind === 'trial' && <Outcome {...guest} />}
    </>
  );
  return (
    <FamilyLine learner={{ ...guest, name }} badge={badge}>
      <Detail parts={[useSchoolTime().dayTime(lesson.startsAt), courseLabel(lesson), lesson.tutorName]} />
    </FamilyLine>
  );
}
