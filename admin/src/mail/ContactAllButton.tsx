import type { AdminClassDetails } from '@contract/classes.ts';
import type { ClassAudience, ClassMessageBody, ClassMessageView } from '@contract/mail.ts';
import { Alert } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { api, byId, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { ActionForm } from '../ui/ActionForm.tsx';
import { DialogButton } from '../ui/DialogButton.tsx';
import { FormDialog } from '../ui/DialogForm.tsx';
import { Loaded } from '../ui/states.tsx';
import { t } from './texts.ts';

const BLANK: ClassMessageBody = { subject: '', message: '' };

function Audience({ families, toTell }: ClassAudience): ReactElement {
  return (
    <Alert role="note" severity={families === 0 || toTell > 0 ? 'warning' : 'info'}>
      {(families > 0 || toTell === 0) && <div>{t.reaches(common.families(families))}</div>}
      {toTell > 0 && <div>{t.toTell(common.families(toTell))}</div>}
    </Alert>
  );
}

function MessageDialog({
  classId,
  onClose,
}: {
  classId: string;
  onClose: (draft: ClassMessageBody) => void;
}): ReactElement {
  const { getValues } = useFormContext<ClassMessageBody>();
  const audience = useQuery({
    queryKey: ['mail', 'audience', classId],
    queryFn: () => call(api.GET('/api/admin/classes/{id}/audience', byId(classId))),
  });
  return (
    <FormDialog
      title={t.contactAll}
      confirmLabel={t.send}
      disabled={!audience.data?.families && !audience.data?.toTell}
      onClose={() => onClose(getValues())}
      wide
    >
      <div>{t.ownCopies}</div>
      <TextInput source="subject" label={t.subject} isRequired />
      <TextInput source="message" label={t.message} isRequired multiline minRows={6} />
      <Loaded query={audience} failure={t.countFailed}>
        {(counts) => <Audience {...counts} />}
      </Loaded>
    </FormDialog>
  );
}

export function ContactAllButton({ details: { id } }: { details: Pick<AdminClassDetails, 'id'> }): ReactElement {
  // Outlives the dialog, so that a stray click outside it loses nothing.
  const [draft, setDraft] = useState(BLANK);
  function dialog(close: () => void): ReactElement {
    function closeWith(kept: ClassMessageBody): void {
      setDraft(kept);
      close();
    }
    return (
      <ActionForm<ClassMessageBody, ClassMessageView>
        defaultValues={draft}
        submit={(body) => call(api.POST('/api/admin/classes/{id}/messages', { ...byId(id), body }))}
        success={t.wasSent}
        failure={t.sendFailed}
        onSuccess={() => closeWith(BLANK)}
      >
        <MessageDialog classId={id} onClose={closeWith} />
      </ActionForm>
    );
  }
  return (
    <DialogButton variant="outlined" startIcon={<Mail size={16} />} dialog={dialog}>
      {t.contactAll}
    </DialogButton>
  );
}
