import type { AdminClassDetails, ClassChanges } from '@contract/classes.ts';
import { Alert, Button, Card } from '@mui/material';
import { Lock } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { api, byId, call, isRefusal } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { Form, useFields } from '../../ui/fields.tsx';
import { classLabel, plural } from '../../ui/format.ts';
import { Columns, PageHeader } from '../../ui/page.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { UnsavedPrompt } from '../../ui/UnsavedPrompt.tsx';
import { CancelClassDialog } from '../CancelClassDialog.tsx';
import { isLive, useShowClass } from '../class-details.ts';
import { BackToDashboard, DASHBOARD, WithClass } from '../WithClass.tsx';
import { ChangeList } from './ChangeList.tsx';
import { valuesOf, type ClassValues } from './class-values.ts';
import { ClassFields } from './ClassFields.tsx';

function EditForm({ details }: { details: AdminClassDetails }): ReactElement {
  // `details` follows the server. The form stays on the copy that it opened with until the admin asks for the newer one.
  const [opened, setOpened] = useState(details);
  const showClass = useShowClass();
  const save = useAction(
    (changes: Partial<ClassValues>) => {
      const body = { ...changes, version: opened.version } as ClassChanges;
      return call(api.PATCH('/api/admin/classes/{id}', { ...byId(details.id), body }));
    },
    {
      inline: true,
      failure: 'Failed to update class. Please try again.',
      onSuccess: (saved) => showClass(saved, 'Class updated successfully'),
    },
  );
  const before = valuesOf(opened);
  const fields = useFields(before, save);
  const isDirty = Object.keys(fields.changes).length > 0;
  const isClash = isRefusal(save.cause) && save.cause.code === 'edit_conflict';
  const enrolled = details.currentEnrollment;

  function takeTheirChanges(): void {
    setOpened(details);
    save.reset();
  }

  return (
    <Form onSubmit={() => save.run(fields.changes)}>
      {isDirty && <UnsavedPrompt />}
      {enrolled > 0 && (
        <Alert role="note" severity="warning" sx={{ mb: 2.5 }}>
          This class has {plural(enrolled, 'enrolled student')}. Changes will affect them. They are emailed about a new
          course, schedule or tutor; consider notifying them of anything else with Contact All.
        </Alert>
      )}
      <Columns
        pinSide
        main={<ClassFields fields={fields} enrolled={enrolled} />}
        side={
          <>
            {isDirty && <ChangeList details={details} before={before} changes={fields.changes} />}
            {save.error && <Alert severity="error">{save.error}</Alert>}
            {isClash && (
              <Button variant="outlined" disabled={details.version === opened.version} onClick={takeTheirChanges}>
                Reload, keeping my changes
              </Button>
            )}
            <Button type="submit" variant="contained" disabled={!isDirty || save.isPending}>
              Save Changes
            </Button>
          </>
        }
      />
    </Form>
  );
}

function EditPage({ details }: { details: AdminClassDetails }): ReactElement {
  const [isCancelling, setCancelling] = useState(false);
  const canEdit = isLive(details);
  const actions = (
    <>
      <Button variant="outlined" component={Link} to={`/class/${details.id}`}>
        View Class
      </Button>
      {canEdit && (
        <Button variant="outlined" color="error" onClick={() => setCancelling(true)}>
          Cancel Class
        </Button>
      )}
    </>
  );
  return (
    <>
      <PageHeader
        title="Edit Class"
        subtitle={classLabel(details)}
        back={canEdit ? DASHBOARD : undefined}
        actions={actions}
      />
      {canEdit ? (
        <EditForm details={details} />
      ) : (
        <Card>
          <EmptyState title="Cannot Edit Class" icon={Lock} action={<BackToDashboard />}>
            Cannot edit {details.status} classes
          </EmptyState>
        </Card>
      )}
      {isCancelling && <CancelClassDialog details={details} onClose={() => setCancelling(false)} />}
    </>
  );
}

export default function EditClass(): ReactElement {
  const { classId = '' } = useParams();
  return <WithClass classId={classId}>{(details) => <EditPage details={details} />}</WithClass>;
}
