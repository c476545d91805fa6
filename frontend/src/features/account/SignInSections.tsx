import { changeEmailBody, changePasswordBody } from '@contract/accounts.ts';
import type { ReactNode } from 'react';
import { api, call, queryClient, SESSION_KEY } from '../../api/client.ts';
import { useAccount } from '../../api/session.ts';
import { useAction } from '../../api/useAction.ts';
import { checkConfirmation, EmailField, NEW_PASSWORD, NewPasswordFields, PasswordField } from '../../forms/fields.tsx';
import { Form } from '../../forms/Form.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { useFlash } from '../../ui/Flash.tsx';
import { Badge, Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';

function AwaitingConfirmation({ address, isChange }: { address: string; isChange: boolean }): ReactNode {
  const t = useText();
  const resend = useAction(() => call(api.POST('/api/me/email/resend')));
  const flash = useFlash();
  const callOff = useAction(() => call(api.DELETE('/api/me/email')), {
    onDone: () => flash(t.account.changeCalledOff),
  });
  const error = resend.error ?? callOff.error;
  return (
    <Notice tone={error ? 'error' : 'warning'}>
      <p>{error ?? t.account.confirmAt(address)}</p>
      <div className="row">
        <Button variant="secondary" busy={resend.busy} disabled={resend.done} onClick={() => resend.run()}>
          {resend.done ? t.account.resent : t.account.resend}
        </Button>
        {isChange && (
          <Button variant="quiet" busy={callOff.busy} onClick={() => callOff.run()}>
            {t.account.callOffChange}
          </Button>
        )}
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
    check: (values) => (values.email.trim().toLowerCase() === email ? { email: t.account.sameEmail } : {}),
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
      {unconfirmed && <AwaitingConfirmation key={unconfirmed} address={unconfirmed} isChange={pendingEmail !== null} />}
      <details>
        <summary>{t.account.changeEmail}</summary>
        <Form
          form={form}
          submitLabel={t.account.sendConfirmation}
          doneText={pendingEmail ? t.account.emailChangeStarted : undefined}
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
  const { pendingEmail } = useAccount();
  const form = useSiteForm({
    defaults: { currentPassword: '', ...NEW_PASSWORD },
    schema: changePasswordBody,
    check: checkConfirmation,
    submit: async (body) => queryClient.setQueryData(SESSION_KEY, await call(api.POST('/api/me/password', { body }))),
    failure: t.auth.passwordUnsure,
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
        <Notice>{pendingEmail && t.account.passwordCallsOff(pendingEmail)}</Notice>
      </Form>
    </Section>
  );
}
