import type { TutorView } from '@contract/tutors.ts';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { Panel, Row } from '../ui/page.tsx';
import { t } from './texts.ts';

export function TutorLogin({ tutor: { id, email, userId, isActive } }: { tutor: TutorView }): ReactElement {
  const invite = useAction(() => call(api.POST('/api/admin/tutors/{id}/invite', byId(id))), {
    success: t.invited(email ?? ''),
  });
  const remove = (close: () => void): ReactElement => (
    <DialogForm
      title={t.removeLogin}
      confirmLabel={t.removeLogin}
      danger
      submit={() => call(api.DELETE('/api/admin/tutors/{id}/login', byId(id)))}
      onClose={close}
    >
      {t.removeLoginEffect}
    </DialogForm>
  );
  return (
    <Panel title={t.login} subtitle={userId ? t.hasLogin : email ? t.loginLead : t.loginNeedsEmail}>
      <Row>
        <Button variant="outlined" disabled={!email || !isActive || invite.isPending} onClick={() => invite.run()}>
          {userId ? t.inviteAgain : t.invite}
        </Button>
        {userId && (
          <DialogButton color="error" dialog={remove}>
            {t.removeLogin}
          </DialogButton>
        )}
      </Row>
    </Panel>
  );
}
