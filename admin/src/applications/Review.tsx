import type { ApplicationChanges, ApplicationView } from '@contract/applications.ts';
import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { Link } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { useTutors } from '../api/queries.ts';
import { useAction } from '../api/useAction.ts';
import { ActionForm, FormError, SubmitButton, useChanges } from '../ui/ActionForm.tsx';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { CheckboxInput, SelectInput } from '../ui/inputs.tsx';
import { Panel, Row } from '../ui/page.tsx';
import { t } from './texts.ts';

function review({ id, version }: ApplicationView, changes: ApplicationChanges): Promise<ApplicationView> {
  return call(api.PATCH('/api/admin/applications/{id}', { ...byId(id), body: { ...changes, version } }));
}

/** Notes that have been typed are saved along with any change of status. */
function Decisions({ application }: { application: ApplicationView }): ReactElement {
  const { status, tutorId, likelyTutor } = application;
  const name = `${application.firstName} ${application.lastName}`;
  const { notes } = useChanges<ApplicationView>();
  const tutors = (useTutors().data ?? []).map((tutor) => ({ value: tutor.id, label: tutor.name }));
  const reopen = useAction(() => review(application, { notes, status: 'reviewing' }), { success: t.saved });

  const accept = (close: () => void): ReactElement => (
    <DialogForm<ApplicationChanges, ApplicationView>
      title={t.acceptTitle(name)}
      confirmLabel={t.accept}
      defaultValues={{ tutorId: likelyTutor?.id ?? null }}
      submit={(choice) =>
        review(application, { ...choice, notes, status: 'accepted', tutorId: choice.tutorId || null })
      }
      success={t.accepted(name)}
      onClose={close}
    >
      <div>{t.acceptEffect}</div>
      {tutors.length > 0 && (
        <SelectInput
          source="tutorId"
          label={t.alreadyTeaches}
          empty={t.newTutor}
          options={tutors}
          helperText={likelyTutor ? t.seemsToBe(likelyTutor.name) : t.linkHint}
        />
      )}
      <CheckboxInput source="tellApplicant" label={t.tellApplicant} />
      <CheckboxInput source="invite" label={t.invite} />
    </DialogForm>
  );
  const reject = (close: () => void): ReactElement => (
    <DialogForm<ApplicationChanges, ApplicationView>
      title={t.rejectTitle(name)}
      confirmLabel={t.reject}
      danger
      submit={(choice) => review(application, { ...choice, notes, status: 'rejected' })}
      success={t.saved}
      onClose={close}
    >
      <div>{t.rejectEffect}</div>
      <CheckboxInput source="tellApplicant" label={t.tellApplicant} />
    </DialogForm>
  );
  return (
    <>
      <Row>
        <SubmitButton variant="outlined" size="small" disabled={notes === undefined}>
          {t.saveNotes}
        </SubmitButton>
        {(status === 'new' || status === 'rejected') && (
          <Button variant="outlined" size="small" disabled={reopen.isPending} onClick={() => reopen.run()}>
            {status === 'new' ? t.markReviewing : t.reopen}
          </Button>
        )}
        {tutorId && (
          <Button variant="contained" size="small" component={Link} to={`/tutors/${tutorId}`}>
            {t.viewTutor}
          </Button>
        )}
      </Row>
      {(status === 'new' || status === 'reviewing') && (
        <Row sx={{ pt: 1.5, borderTop: 1, borderColor: 'divider', '& > button': { flex: 1 } }}>
          <DialogButton variant="contained" dialog={accept}>
            {t.accept}
          </DialogButton>
          <DialogButton variant="outlined" color="error" dialog={reject}>
            {t.reject}
          </DialogButton>
        </Row>
      )}
    </>
  );
}

export function Review({ application }: { application: ApplicationView }): ReactElement {
  return (
    <Panel title={t.review}>
      <ActionForm
        record={{ notes: application.notes }}
        submit={(values) => review(application, values)}
        success={t.saved}
        warnsOnLeaving
      >
        <Stack spacing={1.5} useFlexGap sx={{ pt: 1 }}>
          <TextInput source="notes" label={t.notes} helperText={t.notesHint} multiline minRows={4} />
          <FormError />
          <Decisions application={application} />
        </Stack>
      </ActionForm>
    </Panel>
  );
}
