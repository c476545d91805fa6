import type { Merge } from '@contract/desk.ts';
import type { Student } from '@contract/students.ts';
import { Alert, Card, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { api, call } from '../api/client.ts';
import { AGE_BAND_NAMES, classTypeName } from '../i18n/names.ts';
import { DialogForm } from '../ui/DialogForm.tsx';
import { classLabel } from '../ui/format.ts';
import { LearnerPicker } from '../ui/LearnerPicker.tsx';
import { Detail, Line, Lines } from '../ui/page.tsx';
import { Picker } from '../ui/pickers.tsx';
import { Preview, useRehearsal, type DryRun } from '../ui/Preview.tsx';
import { AlertNote, standingOf } from './parts.tsx';
import { t } from './texts.ts';

function Outcome({ learners, consequences }: Merge): ReactElement {
  return (
    <>
      <Card component="section" aria-label={t.afterMerge} sx={{ flex: 'none' }}>
        <Typography variant="h3" sx={{ px: { xs: 2, sm: 2.5 }, py: 1.5 }}>
          {t.afterMerge}
        </Typography>
        <Lines>
          {learners.map(({ id, name, alert, ageBand, isHolder, email, phone, places, requests }) => (
            <Line key={id}>
              <strong>{name}</strong>
              <Detail parts={isHolder ? [email, phone] : [AGE_BAND_NAMES[ageBand]]} />
              <AlertNote alert={alert} />
              {places.map((place) => (
                <Detail key={place.id} parts={[classLabel(place), standingOf(place)]} />
              ))}
              <Detail parts={requests.map((request) => t.interestedIn(classTypeName(request.classTypeName)))} />
            </Line>
          ))}
        </Lines>
      </Card>
      <Alert severity="warning">
        {[...consequences, t.mergeWarning].map((sentence) => (
          <div key={sentence}>{sentence}</div>
        ))}
      </Alert>
    </>
  );
}

/** Merges two learners, or their families, once the server has shown what would come of it. */
export function MergeDialog({
  student,
  duplicate,
  onClose,
}: {
  student: Student;
  duplicate?: Student;
  onClose: () => void;
}): ReactElement {
  const navigate = useNavigate();
  const [other, setOther] = useState(duplicate ?? null);
  const [choices, setChoices] = useState<{ scope?: string; keptId?: string; isSameHolder?: boolean }>({});
  const choose = (choice: typeof choices): void => setChoices({ ...choices, ...choice });
  const areStrangers = other !== null && other.userId !== student.userId;
  const { scope = areStrangers ? 'families' : 'learners', isSameHolder = student.accountName === other?.accountName } =
    choices;
  const [kept, gone] = other && other.id === choices.keptId ? [other, student] : [student, other];

  function send(query?: DryRun): Promise<Merge> {
    const isWhole = scope === 'families';
    const params = { path: { id: isWhole ? kept.userId : kept.id }, query };
    const duplicateId = (isWhole ? gone?.userId : gone?.id) ?? '';
    return isWhole
      ? call(api.POST('/api/admin/accounts/{id}/merge', { params, body: { duplicateId, isSameHolder } }))
      : call(api.POST('/api/admin/students/{id}/merge', { params, body: { duplicateId } }));
  }
  const preview = useRehearsal(gone && [scope, kept.id, gone.id, isSameHolder], (_choices, query) => send(query));

  return (
    <DialogForm
      title={t.mergeTitle}
      confirmLabel={t.merge}
      wide
      danger
      disabled={!preview.answer || preview.isWaiting}
      submit={() => send()}
      success={t.wasMerged}
      leavesPage={kept !== student}
      onSuccess={() => void navigate(`/students/${kept.id}`, { replace: !duplicate })}
      onClose={onClose}
    >
      {!duplicate && (
        <LearnerPicker
          label={t.otherRecord}
          value={other}
          onChange={(chosen) => {
            setOther(chosen);
            setChoices({});
          }}
        />
      )}
      {areStrangers && (
        <Picker
          label={t.mergeWhat}
          options={[
            { value: 'families', label: t.twoFamilies },
            { value: 'learners', label: t.twoLearners },
          ]}
          value={scope}
          onChange={(value) => choose({ scope: value })}
        />
      )}
      {other && (
        <Picker
          label={t.keep}
          options={[student, other].map(({ id, name, email, phone }) => ({
            value: id,
            label: `${name} · ${email || phone}`,
          }))}
          value={kept.id}
          onChange={(keptId) => choose({ keptId })}
        />
      )}
      {other && scope === 'families' && (
        <FormControlLabel
          label={t.sameHolder(student.accountName, other.accountName)}
          control={<Checkbox checked={isSameHolder} onChange={(_event, on) => choose({ isSameHolder: on })} />}
        />
      )}
      <Preview of={preview}>{(merge) => <Outcome {...merge} />}</Preview>
    </DialogForm>
  );
}
