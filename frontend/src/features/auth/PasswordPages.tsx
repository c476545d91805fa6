import { type Account, forgotPasswordBody, resetPasswordBody, setupBody } from '@contract/accounts.ts';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, call } from '../../api/client.ts';
import { switchAccount } from '../../api/session.ts';
import { STAFF_HOMES } from '../../booking/journey.ts';
import { checkConfirmation, EmailField, NameField, NEW_PASSWORD, NewPasswordFields } from '../../forms/fields.tsx';
import { Form } from '../../forms/Form.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { useFlash } from '../../ui/Flash.tsx';
import { AuthPage } from './AuthPage.tsx';
import { useToken } from './useToken.ts';

/** Setting a password by link also signs in. This takes the account to its own front page. */
function useArrival(): (account: Account) => void {
  const t = useText();
  const flash = useFlash();
  const navigate = useNavigate();
  return (account) => {
    const staffHome = STAFF_HOMES[account.role];
    if (staffHome) return location.replace(staffHome);
    switchAccount(account);
    flash(t.auth.passwordSet);
    void navigate('/my-classes', { replace: true });
  };
}

export function ForgotPasswordPage(): ReactNode {
  const t = useText();
  const form = useSiteForm({
    defaults: { email: '' },
    schema: forgotPasswordBody,
    submit: (body) => call(api.POST('/api/auth/forgot-password', { body })),
  });
  return (
    <AuthPage
      glyphs="密碼"
      title={t.auth.forgotTitle}
      lead={t.auth.forgotLead}
      after={
        <ButtonLink variant="quiet" to="/login">
          {t.auth.backToLogin}
        </ButtonLink>
      }
    >
      <Form form={form} submitLabel={t.auth.sendLink} doneText={t.auth.linkSent}>
        <EmailField {...form.field('email')} />
      </Form>
    </AuthPage>
  );
}

export function ResetPasswordPage(): ReactNode {
  const t = useText();
  const token = useToken();
  const arrive = useArrival();
  const form = useSiteForm({
    defaults: NEW_PASSWORD,
    schema: resetPasswordBody.omit({ token: true }),
    check: checkConfirmation,
    submit: async (values) => arrive(await call(api.POST('/api/auth/reset-password', { body: { ...values, token } }))),
  });
  return (
    <AuthPage
      glyphs="密碼"
      title={t.auth.resetTitle}
      lead={t.auth.resetLead}
      after={
        <ButtonLink variant="quiet" to="/forgot-password">
          {t.auth.askForNewLink}
        </ButtonLink>
      }
    >
      <Form form={form} submitLabel={t.auth.setPassword}>
        <NewPasswordFields field={form.field} />
      </Form>
    </AuthPage>
  );
}

export function SetupPage(): ReactNode {
  const t = useText();
  const token = useToken();
  const arrive = useArrival();
  const form = useSiteForm({
    defaults: { name: '', email: '', ...NEW_PASSWORD },
    schema: setupBody.omit({ token: true }),
    check: checkConfirmation,
    submit: async (values) => arrive(await call(api.POST('/api/auth/setup', { body: { ...values, token } }))),
  });
  return (
    <AuthPage glyphs="開班" title={t.auth.setupTitle} lead={t.auth.setupLead}>
      <Form form={form} submitLabel={t.auth.setupSubmit}>
        <NameField {...form.field('name')} />
        <EmailField {...form.field('email')} />
        <NewPasswordFields field={form.field} />
      </Form>
    </AuthPage>
  );
}
