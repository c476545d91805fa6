import { type Account, forgotPasswordBody, resetPasswordBody, setupBody } from '@contract/accounts.ts';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, call } from '../../api/client.ts';
import { switchAccount, useSession } from '../../api/session.ts';
import { STAFF_HOMES } from '../../booking/journey.ts';
import { ReturnAfterLogin, useReturn } from '../../booking/ReturnAfterLogin.tsx';
import { CodeField, useCodePrompt } from '../../forms/CodeField.tsx';
import { checkConfirmation, EmailField, NameField, NEW_PASSWORD, NewPasswordFields } from '../../forms/fields.tsx';
import { Form } from '../../forms/Form.tsx';
import { signUp } from '../../forms/log-in.ts';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { useFlash } from '../../ui/Flash.tsx';
import { AuthPage } from './AuthPage.tsx';
import { keepFlow, resumeFlow } from './interrupted-flow.ts';
import { useToken } from './useToken.ts';

/** Setting a password by link also signs in. This takes the account back to its booking, or to its own front page. */
function useArrival(): (account: Account) => void {
  const t = useText();
  const flash = useFlash();
  const navigate = useNavigate();
  return (account) => {
    const staffHome = STAFF_HOMES[account.role];
    if (staffHome) return location.replace(staffHome);
    switchAccount(account);
    flash(t.auth.passwordSet);
    const { returnTo = account.isTutor ? '/teach' : '/my-classes', returnState } = resumeFlow(account.email);
    void navigate(returnTo, { replace: true, state: returnState });
  };
}

export function ForgotPasswordPage(): ReactNode {
  const t = useText();
  const onward = useReturn();
  const account = useSession();
  const form = useSiteForm({
    defaults: { email: '' },
    keptAs: 'forgot-password',
    schema: forgotPasswordBody,
    submit: async (body) => {
      await call(api.POST('/api/auth/forgot-password', { body }));
      keepFlow(body.email, onward);
    },
  });
  if (account && onward.returnTo) return <ReturnAfterLogin fallback="/my-classes" />;
  return (
    <AuthPage
      glyphs="密碼"
      title={t.auth.forgotTitle}
      lead={t.auth.forgotLead}
      after={
        <ButtonLink variant="quiet" to="/login" state={onward} replace>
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
  const [needsCode, asking] = useCodePrompt();
  const form = useSiteForm({
    defaults: { ...NEW_PASSWORD, code: '' },
    schema: resetPasswordBody.omit({ token: true }),
    check: checkConfirmation,
    submit: async (values) =>
      arrive(await asking(call(api.POST('/api/auth/reset-password', { body: { ...values, token } })))),
    failure: t.auth.passwordUnsure,
  });
  return (
    <AuthPage
      glyphs="密碼"
      title={t.auth.resetTitle}
      lead={t.auth.resetLead}
      after={
        <div className="row centred">
          <ButtonLink variant="quiet" to="/forgot-password">
            {t.auth.askForNewLink}
          </ButtonLink>
          <ButtonLink variant="quiet" to="/login">
            {t.auth.logIn}
          </ButtonLink>
        </div>
      }
    >
      <Form form={form} submitLabel={t.auth.setPassword}>
        <NewPasswordFields field={form.field} />
        {needsCode && <CodeField autoFocus {...form.field('code')} />}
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
    keptAs: 'setup',
    schema: setupBody.omit({ token: true }),
    check: checkConfirmation,
    submit: async (values) =>
      arrive(await signUp(values, () => call(api.POST('/api/auth/setup', { body: { ...values, token } })))),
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
