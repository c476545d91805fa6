import { changeEmailBody, changePasswordBody } from '@contract/accounts.ts';
import type { ReactNode } from 'react';
import { SESSION_KEY, api, call, queryClient } from '../../api/client.ts';
import { useAccount } from '../../api/session.ts';
import { useAction } from '../../api/useAction.ts';
import { Form } from '../../forms/Form.tsx';
import { EmailField, NEW_PASSWORD, NewPasswordFields, PasswordField, checkConfirmation } from '../../forms/fields.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { useFlash } from '../../ui/Flash.tsx';
import { Badge, Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { Proof, useProofDefault } from './proof.tsx';

function AwaitingConfirmation({ address, isChange }: { address: string; isChange: boolean }): ReactNode {
  const t = useText();
  const { email } = useAccount();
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
            {email ? t.account.callOffChange : t.account.callOffAdding}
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
    defaults: { email: '', ...useProofDefault() },
    schema: changeEmailBody,
    check: (values) => (email && values.email.trim().toLowerCase() === email ? { email: t.account.sameEmail } : {}),
    submit: (body) => call(api.POST('/api/me/email', { body })).then(() => queryClient.invalidateQueries()),
    resetWhenDone: true,
  });
  return (
    <Section title={t.fields.email}>
      {email ? (
        <p className="row">
          <strong>{email}</strong>
          <Badge tone={isEmailConfirmed ? 'success' : 'warning'}>
            {isEmailConfirmed ? t.account.confirmed : t.account.unconfirmed}
          </Badge>
        </p>
      ) : (
        <p>{t.account.noEmail}</p>
      )}
      {unconfirmed && <AwaitingConfirmation key={unconfirmed} address={unconfirmed} isChange={pendingEmail !== null} />}
      <details>
        <summary>{email ? t.account.changeEmail : t.account.addEmail}</summary>
        <Form
          form={form}
          submitLabel={t.account.sendConfirmation}
          doneText={pendingEmail ? t.account[email ? 'emailChangeStarted' : 'emailAdded'] : undefined}
          submitVariant="secondary"
        >
          <div className="columns">
            <EmailField label={t.account.newEmail} {...form.field('email')} />
            <Proof field={form.field} />
          </div>
        </Form>
      </details>
    </Section>
  );
}

export function PasswordSection(): ReactNode {
  const t = useText();
  const { email, pendingEmail, hasPassword } = useAccount();
  const form = useSiteForm({
    defaults: { currentPassword: '', ...NEW_PASSWORD },
    schema: changePasswordBody,
    check: checkConfirmation,
    submit: async (body) => queryClient.setQueryData(SESSION_KEY, await call(api.POST('/api/me/password', { body }))),
    failure: t.auth.passwordUnsure,
    resetWhenDone: true,
  });
  if (!email) return null;
  if (!hasPassword) {
    return (
      <Section title={t.fields.password} lead={t.account.noPassword}>
        <div>
          <ButtonLink variant="secondary" to="/forgot-password">
            {t.account.choosePassword}
          </ButtonLink>
        </div>
      </Section>
    );
  }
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
