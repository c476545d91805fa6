import { registerBody } from '@contract/accounts.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSession } from '../../api/session.ts';
import { type ReturnState, useRouteState } from '../../booking/journey.ts';
import { ReturnAfterLogin, useReturn } from '../../booking/ReturnAfterLogin.tsx';
import { checkConfirmation } from '../../forms/fields.tsx';
import { Form } from '../../forms/Form.tsx';
import { LoginForm } from '../../forms/LoginForm.tsx';
import { PhoneField } from '../../forms/PhoneField.tsx';
import { NEW_ACCOUNT, register, RegistrationFields } from '../../forms/registration.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useLocale, useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { AuthPage } from './AuthPage.tsx';

function OtherWays({ question, to, label }: { question: string; to: string; label: string }): ReactNode {
  const t = useText();
  return (
    <>
      <p>
        {question}{' '}
        <Link to={to} state={useReturn()} replace>
          {label}
        </Link>
      </p>
      <ButtonLink variant="quiet" to="/classes">
        {t.auth.backToSchedule}
      </ButtonLink>
    </>
  );
}

export function LoginPage(): ReactNode {
  const t = useText();
  const onward = useReturn();
  const hasSessionEnded = useRouteState<ReturnState>()?.hasSessionEnded;
  const account = useSession();
  if (account) return <ReturnAfterLogin fallback={account.isTutor ? '/teach' : '/classes'} />;
  return (
    <AuthPage
      glyphs="你好"
      title={t.auth.logIn}
      after={<OtherWays question={t.auth.noAccount} to="/register" label={t.auth.register} />}
    >
      <Notice>{hasSessionEnded ? t.auth.sessionEnded : onward.returnTo && t.auth.logInToContinue}</Notice>
      <LoginForm onward={onward} />
    </AuthPage>
  );
}

export function RegisterPage(): ReactNode {
  const { locale, text: t } = useLocale();
  const { returnTo } = useReturn();
  const form = useSiteForm({
    defaults: NEW_ACCOUNT,
    keptAs: 'register',
    schema: registerBody,
    check: checkConfirmation,
    submit: (details) => register(details, locale),
    failure: t.auth.registerFailed,
  });
  if (useSession()) return <ReturnAfterLogin fallback="/classes" />;
  return (
    <AuthPage
      glyphs="歡迎"
      title={t.auth.registerTitle}
      lead={t.auth.registerLead}
      after={<OtherWays question={t.auth.haveAccount} to="/login" label={t.auth.logIn} />}
    >
      <Notice>{returnTo && t.auth.registerToContinue}</Notice>
      <Form form={form} submitLabel={t.auth.register} collectsPersonalData>
        <RegistrationFields field={form.field} phone={<PhoneField {...form.control('phone')} />} />
      </Form>
    </AuthPage>
  );
}
