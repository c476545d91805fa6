import type { AdminClass, ClassChanges } from '@contract/classes.ts';
import type { DayAndTime } from '@contract/week.ts';
import { Alert, Box, Button, Card } from '@mui/material';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../../api/client.ts';
import { common } from '../../i18n/common.ts';
import { DAY_NAMES } from '../../i18n/names.ts';
import { timeName } from '../../i18n/time.ts';
import { ActionForm, FormError, SubmitButton, useChanges } from '../../ui/ActionForm.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { showEffects } from '../../ui/Effects.tsx';
import { classLabel } from '../../ui/format.ts';
import { Columns, PageHeader, Panel } from '../../ui/page.tsx';
import { Preview, useRehearsal } from '../../ui/Preview.tsx';
import { BackButton, Edit } from '../../ui/records.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { CLASS_RECORD, DASHBOARD, isLive, useShowClass } from '../class-details.ts';
import { CancelClassDialog } from '../ClassDialogs.tsx';
import { t as classTexts } from '../texts.ts';
import { FIELDS, isChosen, useDescribe, type ClassValues } from './class-values.ts';
import { ClassInputs } from './ClassInputs.tsx';
import { FIELD_NAMES, t } from './texts.ts';

const CHANGE_LIST = {
  mt: 0,
  mb: 2,
  pl: 2.5,
  typography: 'body2',
  display: 'grid',
  gap: 0.75,
  overflowWrap: 'anywhere',
};

type ChangeLine = [label: string, from: string | undefined, to: string | undefined];

/** Only what differs of a class that meets once, before and after. */
function dayAndTimeLines(
  [from, ...before]: DayAndTime[],
  [to, ...after]: Partial<DayAndTime>[],
): ChangeLine[] | undefined {
  if (!from || !to || !isChosen(to) || before.length + after.length > 0) return undefined;
  const lines: ChangeLine[] = [
    [common.day, DAY_NAMES[from.day], DAY_NAMES[to.day]],
    [common.time, timeName(from.time), timeName(to.time)],
  ];
  return lines.filter(([, was, is]) => was !== is);
}

function Changes({ weekly }: { weekly: AdminClass }): ReactElement {
  const changes = useChanges<ClassValues>();
  const changed = FIELDS.filter((field) => field in changes);
  const describe = useDescribe();
  const [from, to] = [describe(weekly), describe({ ...weekly, ...changes })];
  const lines = changed.flatMap(
    (field): ChangeLine[] =>
      (field === 'meetings' && dayAndTimeLines(weekly.meetings, changes.meetings ?? [])) || [
        [FIELD_NAMES[field], from[field], to[field]],
      ],
  );
  const rehearsal = useRehearsal(changed.length > 0 ? (changes as ClassChanges) : null, (body, query) =>
    call(api.PATCH('/api/admin/classes/{id}', { ...byId(weekly.id, query), body })),
  );
  return (
    <>
      {changed.length > 0 && (
        <Panel title={t.changes}>
          <Box component="ul" sx={CHANGE_LIST}>
            {lines.map(([label, was, is]) => (
              <li key={label}>
                {t.change(label, was ?? common.none)}
                <strong>{is ?? common.none}</strong>
              </li>
            ))}
          </Box>
          <Preview of={rehearsal}>{showEffects}</Preview>
        </Panel>
      )}
      <FormError />
      <SubmitButton disabled={changed.length === 0 || rehearsal.isWaiting}>{common.saveChanges}</SubmitButton>
    </>
  );
}

function EditPage({ weekly }: { weekly: AdminClass }): ReactElement {
  const { id, status, currentEnrollment } = weekly;
  const showClass = useShowClass(id);
  const canEdit = isLive(weekly);
  const actions = (
    <>
      <Button variant="outlined" component={Link} to={`/class/${id}`}>
        {t.view}
      </Button>
      {canEdit && (
        <DialogButton
          variant="outlined"
          color="error"
          dialog={(close) => <CancelClassDialog weekly={weekly} onClose={close} />}
        >
          {classTexts.cancel}
        </DialogButton>
      )}
    </>
  );
  return (
    <>
      <PageHeader
        title={classTexts.edit}
        subtitle={classLabel(weekly)}
        back={canEdit ? DASHBOARD : undefined}
        actions={actions}
      />
      {canEdit ? (
        <ActionForm failure={t.updateFailed} onSuccess={() => showClass(t.wasUpdated)} warnsOnLeaving>
          {currentEnrollment > 0 && (
            <Alert role="note" severity="warning" sx={{ mb: 2.5 }}>
              {t.hasStudents(currentEnrollment)}
            </Alert>
          )}
          <Columns pinSide main={<ClassInputs enrolled={currentEnrollment} />} side={<Changes weekly={weekly} />} />
        </ActionForm>
      ) : (
        <Card>
          <EmptyState title={t.cannotEdit} icon={Lock} action={<BackButton {...DASHBOARD} />}>
            {status === 'cancelled' ? t.cannotEditCancelled : t.cannotEditCompleted}
          </EmptyState>
        </Card>
      )}
    </>
  );
}

export default function EditClass(): ReactElement {
  return <Edit<AdminClass> {...CLASS_RECORD}>{(weekly) => <EditPage key={weekly.id} weekly={weekly} />}</Edit>;
}
