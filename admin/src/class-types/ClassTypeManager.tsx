import type { AdminClassType } from '@contract/class-types.ts';
import { capitalise } from '@contract/tracks.ts';
import { Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useClassTypes } from '../api/queries.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { plural } from '../ui/format.ts';
import { Outcome } from '../ui/Outcome.tsx';
import { Detail, Line, Lines, Row } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { useFlash } from '../ui/useFlash.ts';
import { ClassTypeForm } from './ClassTypeForm.tsx';

interface DeleteDialogProps {
  type: AdminClassType;
  onDeleted: () => void;
  onClose: () => void;
}

function DeleteDialog({ type, onDeleted, onClose }: DeleteDialogProps): ReactElement {
  const remove = useAction(() => call(api.DELETE('/api/admin/class-types/{id}', byId(type.id))), {
    inline: true,
    onSuccess: onDeleted,
  });
  return (
    <ConfirmDialog
      title={`Delete ${type.name}?`}
      confirmLabel="Delete"
      danger
      action={remove}
      onConfirm={remove.run}
      onClose={onClose}
    >
      This cannot be undone. Archiving keeps a class type, and stops new classes and requests.
    </ConfirmDialog>
  );
}

function Summary(type: AdminClassType): ReactElement {
  const { name, isActive, description, language, category, minSize, maxSize, usageCount } = type;
  return (
    <>
      <Row>
        <strong>{name}</strong>
        <StatusBadge tone={isActive ? 'good' : 'neutral'}>{isActive ? 'Active' : 'Archived'}</StatusBadge>
      </Row>
      {description}
      <Detail
        parts={[
          capitalise(language),
          category,
          `${minSize} to ${maxSize} students`,
          plural(usageCount, 'class', 'classes'),
        ]}
      />
    </>
  );
}

export function ClassTypeManager({ onClose }: { onClose: () => void }): ReactElement {
  const types = useClassTypes();
  const [editing, setEditing] = useState<{ type?: AdminClassType }>();
  const [deleting, setDeleting] = useState<AdminClassType>();
  const [message, flash] = useFlash();
  const toggle = useAction(
    ({ id, isActive }: AdminClassType) =>
      call(api.PATCH('/api/admin/class-types/{id}', { ...byId(id), body: { isActive: !isActive } })),
    {
      inline: true,
      failure: 'Failed to update class type status',
      onSuccess: ({ isActive }) => flash(`Class type ${isActive ? 'activated' : 'archived'} successfully`),
    },
  );
  function finish(outcome: string): void {
    setEditing(undefined);
    setDeleting(undefined);
    toggle.reset();
    flash(outcome);
  }

  if (editing) return <ClassTypeForm type={editing.type} onSaved={finish} onCancel={() => setEditing(undefined)} />;

  const actionsFor = (type: AdminClassType): ReactElement => (
    <>
      <Button size="small" onClick={() => setEditing({ type })}>
        Edit
      </Button>
      <Button size="small" disabled={toggle.isPending} onClick={() => toggle.run(type)}>
        {type.isActive ? 'Archive' : 'Activate'}
      </Button>
      {type.usageCount === 0 && (
        <Button size="small" color="error" onClick={() => setDeleting(type)}>
          Delete
        </Button>
      )}
    </>
  );

  return (
    <>
      <DialogContent sx={{ p: 0 }}>
        <Row sx={{ justifyContent: 'space-between', p: { xs: 2, sm: 2.5 } }}>
          <Typography variant="body2" sx={{ color: 'text.secondary' }}>
            The courses that students choose from
          </Typography>
          <Button variant="outlined" startIcon={<Plus size={17} />} onClick={() => setEditing({})}>
            Add Class Type
          </Button>
        </Row>
        <Loaded query={types} failure="Failed to load class types">
          {(items) => (
            <Lines>
              {items.map((type) => (
                <Line key={type.id} actions={actionsFor(type)}>
                  <Summary {...type} />
                </Line>
              ))}
            </Lines>
          )}
        </Loaded>
      </DialogContent>
      <Outcome error={toggle.error} success={message} />
      <DialogActions>
        <Button color="secondary" onClick={onClose}>
          Close
        </Button>
      </DialogActions>
      {deleting && (
        <DeleteDialog
          type={deleting}
          onDeleted={() => finish('Class type deleted successfully')}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}
