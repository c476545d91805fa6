import { changeEmailBody, changePasswordBody } from '@contract/accounts.ts';
import type { ReactNode } from 'react';
import { api, call, queryClient } from '../../api/client.ts';
import { useAccount } from '../../api/session.ts';
import { useAction } from '../../api/useAction.ts';
import { checkConfirmation, EmailField, NEW_PASSWORD, NewPasswordFields, PasswordField } from '../../forms/fields.tsx';
import { Form } from '../../forms/Form.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { Badge, Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';

function AwaitingConfirmation({ address }: { address: string }): ReactNode {
  const t = useText();
  const resend = useAction(() => call(api.POST('/api/me/email/resend')));
  return (
    <Notice tone={resend.error ? 'error' : 'warning'}>
      <p>{resend.error ?? t.account.confirmAt(address)}</p>
      <div>
        <Button variant="secondary" busy={resend.busy} disabled={resend.done} onClick={() => resend.run()}>
          {resend.done ? t.account.resent : t.account.resend}
        </Button>
      </div>
    </Notice>
  );
}

export function EmailSection(): ReactNode {
  const t = useText();
  const { email, isEmailConfirmed, pendingEmail } = useAccount();
  const unconfirmed = pendingEmail ?? (isEmailConfirmed ? null : email);
  const form = useSiteForm({
    defaults: { email: '', currentPassword: '' },
    schema: changeEmailBody,
    submit: (body) => call(api.POST('/api/me/email', { body })).then(() => queryClient.invalidateQueries()),
    resetWhenDone: true,
  });
  return (
    <Section title={t.fields.email}>
      <p className="row">
        <strong>{email}</strong>
        <Badge tone={isEmailConfirmed ? 'success' : 'warning'}>
          {isEmailConfirmed ? t.account.confirmed : t.account.unconfirmed}
        </Badge>
      </p>
      {unconfirmed && <AwaitingConfirmation key={unconfirmed} address={unconfirmed} />}
      <details>
        <summary>{t.account.changeEmail}</summary>
        <Form
          form={form}
          submitLabel={t.account.sendConfirmation}
          doneText={t.account.emailChangeStarted}
          submitVariant="secondary"
        >
          <div className="columns">
            <EmailField label={t.account.newEmail} {...form.field('email')} />
            <PasswordField label={t.account.currentPassword} {...form.field('currentPassword')} />
          </div>
        </Form>
      </details>
    </Section>
  );
}

export function PasswordSection(): ReactNode {
  const t = useText();
  const form = useSiteForm({
    defaults: { currentPassword: '', ...NEW_PASSWORD },
    schema: changePasswordBody,
    check: checkConfirmation,
    submit: (body) => call(api.POST('/api/me/password', { body })),
    resetWhenDone: true,
  });
  return (
    <Section title={t.fields.password} lead={t.account.passwordLead}>
      <Form
        form={form}
        submitLabel={t.account.changePassword}
        doneText={t.account.passwordChanged}
        submitVariant="secondary"
      >
        <PasswordField label={t.account.currentPassword} {...form.field('currentPassword')} />
        <NewPasswordFields field={form.field} label={t.account.newPassword} />
      </Form>
    </Section>
  );
}
