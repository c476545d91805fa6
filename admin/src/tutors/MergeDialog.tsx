import type { MergedTutor, TutorMergeBody, TutorView } from '@contract/tutors.ts';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useTutors } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { SelectInput } from '../ui/inputs.tsx';
import { Facts } from '../ui/page.tsx';
import { PreviewDialog } from '../ui/Preview.tsx';
import { t } from './texts.ts';
import { Warnings } from './TutorInputs.tsx';

function Merged({ moved, warnings, name, email, phone, notes }: MergedTutor): ReactElement {
  return (
    <>
      <Facts facts={{ [common.name]: name, [common.email]: email, [common.phone]: phone, [t.notes]: notes }} />
      <Alert severity="info">{t.moves(moved.classes, moved.lessons, moved.applications)}</Alert>
      <Warnings warnings={warnings} />
    </>
  );
}

export function MergeDialog({ tutor: { id, name }, onClose }: { tutor: TutorView; onClose: () => void }): ReactElement {
  const others = (useTutors().data ?? [])
    .filter((other) => other.id !== id)
    .map((other) => ({ value: other.id, label: [other.name, other.email ?? other.phone].filter(Boolean).join(' · ') }));
  return (
    <PreviewDialog<TutorMergeBody, MergedTutor>
      title={t.mergeTitle(name)}
      confirmLabel={t.merge}
      danger
      isReady={({ duplicateId }) => Boolean(duplicateId)}
      send={(body, query) => call(api.POST('/api/admin/tutors/{id}/merge', { ...byId(id, query), body }))}
      preview={(merged) => <Merged {...merged} />}
      success={t.merged}
      onClose={onClose}
    >
      <SelectInput source="duplicateId" label={t.duplicate} options={others} />
      <div>{t.mergeEffect}</div>
    </PreviewDialog>
  );
}
