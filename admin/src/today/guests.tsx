import type { GuestView } from '@contract/guests.ts';
import type { CoverRequestView } from '@contract/teaching.ts';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { GuestLine } from '../guests/GuestLine.tsx';
import { t } from '../guests/texts.ts';
import { ChangeTutor, LessonSummary } from '../lessons/LessonDialogs.tsx';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { listed, useSchoolTime } from '../ui/format.ts';
import { ListPanel } from '../ui/ListPanel.tsx';
import { Detail, Line } from '../ui/page.tsx';

export function GuestsToday(): ReactElement {
  return (
    <ListPanel<GuestView> resource="guests" filter={{ date: useSchoolTime().isoDate() }} title={t.guestsToday}>
      {(guest) => <GuestLine guest={guest} />}
    </ListPanel>
  );
}

function CoverLine({ request: { id, lesson, reason, freeTutors } }: { request: CoverRequestView }): ReactElement {
  const decline = (close: () => void): ReactElement => (
    <DialogForm
      title={t.noCover}
      confirmLabel={t.noCover}
      submit={() => call(api.DELETE('/api/admin/cover-requests/{id}', byId(id)))}
      onClose={close}
    >
      {t.noCoverEffect(lesson.tutorName ?? '')}
    </DialogForm>
  );
  const actions = (
    <>
      <DialogButton variant="outlined" dialog={(close) => <ChangeTutor lesson={lesson} onClose={close} />}>
        {t.findCover}
      </DialogButton>
      <DialogButton color="secondary" dialog={decline}>
        {t.noCover}
      </DialogButton>
    </>
  );
  return (
    <Line actions={actions}>
      <LessonSummary lesson={lesson} />
      {reason}
      <Detail parts={[freeTutors.length > 0 ? t.free(listed(freeTutors.map(({ name }) => name))) : t.nobodyFree]} />
    </Line>
  );
}

export function CoverRequests(): ReactElement {
  return (
    <ListPanel<CoverRequestView> resource="cover-requests" perPage={3} title={t.cover}>
      {(request) => <CoverLine request={request} />}
    </ListPanel>
  );
}
