import type { Guardian } from '@contract/contacts.ts';
import type { HandMessage } from '@contract/notices.ts';
import { Button } from '@mui/material';
import { MessageCircle } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { api, byId, call } from '../../api/client.ts';
import { useSchool } from '../../api/queries.ts';
import { common } from '../../i18n/common.ts';
import { Words } from '../../notices/parts.tsx';
import { t as notices } from '../../notices/texts.ts';
import { ActionForm } from '../../ui/ActionForm.tsx';
import { ConsentInput } from '../../ui/ConsentInput.tsx';
import { DialogForm, FormDialog } from '../../ui/DialogForm.tsx';
import { t as students } from '../texts.ts';
import type { DialogProps } from './panels.tsx';
import { t } from './texts.ts';

const NOBODY: Guardian = { name: '', email: '', phone: '', whatsappConsent: false };

export function GuardianDialog({ student, onClose }: DialogProps): ReactElement {
  function save({ guardian }: { guardian: Guardian }): Promise<unknown> {
    const isNamed = guardian.name || guardian.email || guardian.phone;
    const body = {
      guardian: isNamed ? { ...guardian, email: guardian.email ?? '', phone: guardian.phone ?? '' } : null,
    };
    return call(api.PATCH('/api/admin/accounts/{id}', { ...byId(student.userId), body }));
  }
  return (
    <DialogForm
      title={t.guardian}
      confirmLabel={common.save}
      defaultValues={{ guardian: student.guardian ?? NOBODY }}
      submit={save}
      success={t.wasSaved}
      onClose={onClose}
    >
      <div>{useSchool().hasWhatsApp ? t.guardianLead : t.guardianByMail}</div>
      <TextInput source="guardian.name" label={t.name} helperText={student.guardian && t.guardianRemoval} autoFocus />
      <TextInput source="guardian.email" label={students.email} type="email" />
      <TextInput source="guardian.phone" label={students.phone} type="tel" />
      <ConsentInput source="guardian.whatsappConsent" />
    </DialogForm>
  );
}

/** The link is made only on request, since each one is recorded. */
export function LoginLinkDialog({ student, onClose }: DialogProps): ReactElement {
  const [message, setMessage] = useState<HandMessage>();
  return (
    <ActionForm<object, HandMessage>
      submit={() => call(api.POST('/api/admin/accounts/{id}/login-link', byId(student.userId)))}
      onSuccess={setMessage}
    >
      <FormDialog
        title={t.loginLink}
        confirmLabel={t.issueLink}
        cancelLabel={common.close}
        disabled={Boolean(message)}
        onClose={onClose}
      >
        <div>{t.loginLinkLead(student.phone)}</div>
        {message?.link && (
          <div>
            <Words>{message.text}</Words>
            <Button
              variant="contained"
              startIcon={<MessageCircle size={16} />}
              href={message.link}
              target="_blank"
              rel="noreferrer"
            >
              {notices.openWhatsApp}
            </Button>
          </div>
        )}
      </FormDialog>
    </ActionForm>
  );
}
