import type { ApplicationChanges, ApplicationView } from '@contract/applications.ts';
import { Alert, Button, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { TextEntry, useFields } from '../ui/fields.tsx';
import { Panel, Row } from '../ui/page.tsx';
import { UnsavedPrompt } from '../ui/UnsavedPrompt.tsx';

const DECISIONS = {
  accepted: {
    verb: 'Accept',
    effect:
      'They become a tutor, with the subjects and free times that they gave. This cannot be taken back, but a tutor can be made inactive.',
  },
  rejected: {
    verb: 'Reject',
    effect: 'The application and its resume are deleted after 12 months. Until then you can reopen it.',
  },
};
type Decision = keyof typeof DECISIONS;

interface ReviewProps {
  application: ApplicationView;
  show: (saved: ApplicationView) => void;
}

/** Notes that have been typed are saved along with any change of status. */
export function Review({ application, show }: ReviewProps): ReactElement {
  const { id, version, status, tutorId, firstName, lastName } = application;
  const [deciding, setDeciding] = useState<Decision>();
  const save = useAction(
    (body: ApplicationChanges) =>
      call(api.PATCH('/api/admin/applications/{id}', { ...byId(id), body: { ...body, version } })),
    {
      inline: true,
      success: (_saved, body) => (body.status === 'accepted' ? `${firstName} is now a tutor` : 'Application saved'),
      onSuccess(saved) {
        show(saved);
        setDeciding(undefined);
      },
    },
  );
  const { values, bind } = useFields({ notes: application.notes }, save);
  const isEdited = values.notes.trim() !== application.notes;
  const saveAs = (next?: ApplicationView['status']): void => save.run({ status: next, ...(isEdited && values) });
  const isOpen = status === 'new' || status === 'reviewing';

  return (
    <Panel title="Review" subtitle="No decision sends mail, so write to the applicant yourself.">
      <Stack spacing={1.5} sx={{ pt: 1 }}>
        <TextEntry label="Notes" helperText="Only staff see these" rows={4} {...bind('notes')} />
        {save.error && !deciding && <Alert severity="error">{save.error}</Alert>}
        <Row>
          <Button variant="outlined" size="small" disabled={!isEdited || save.isPending} onClick={() => saveAs()}>
            Save Notes
          </Button>
          {(status === 'new' || status === 'rejected') && (
            <Button variant="outlined" size="small" disabled={save.isPending} onClick={() => saveAs('reviewing')}>
              {status === 'new' ? 'Mark as Reviewing' : 'Reopen'}
            </Button>
          )}
          {tutorId && (
            <Button variant="contained" size="small" component={Link} to={`/tutors/${tutorId}`}>
              View Tutor
            </Button>
          )}
        </Row>
        {isOpen && (
          <Row sx={{ pt: 1.5, borderTop: 1, borderColor: 'divider', '& > *': { flex: 1 } }}>
            <Button variant="contained" onClick={() => setDeciding('accepted')}>
              Accept
            </Button>
            <Button variant="outlined" color="error" onClick={() => setDeciding('rejected')}>
              Reject
            </Button>
          </Row>
        )}
      </Stack>
      {deciding && (
        <ConfirmDialog
          title={`${DECISIONS[deciding].verb} ${firstName} ${lastName}`}
          confirmLabel={DECISIONS[deciding].verb}
          danger={deciding === 'rejected'}
          action={save}
          onConfirm={() => saveAs(deciding)}
          onClose={() => setDeciding(undefined)}
        >
          {DECISIONS[deciding].effect}
        </ConfirmDialog>
      )}
      {isEdited && <UnsavedPrompt />}
    </Panel>
  );
}
