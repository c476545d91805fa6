import { loginLinkRequest } from '@contract/accounts.ts';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { api, call } from '../../api/client.ts';
import { switchAccount, useSession } from '../../api/session.ts';
import { useAction } from '../../api/useAction.ts';
import { useReturn } from '../../booking/ReturnAfterLogin.tsx';
import { CodeField, useCodePrompt } from '../../forms/CodeField.tsx';
import { Form } from '../../forms/Form.tsx';
import { PhoneField } from '../../forms/PhoneField.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { AuthPage } from './AuthPage.tsx';
import { keepFlow, resumeFlow } from './interrupted-flow.ts';
import { useToken } from './useToken.ts';

/** The flow that a link resumes is kept under this in place of an address. */
const BY_LINK = 'link';

export function PhoneLoginPage(): ReactNode {
  const t = useText();
  const onward = useReturn();
  const form = useSiteForm({
    defaults: { phone: useSession()?.phone ?? '' },
    schema: loginLinkRequest,
    submit: async (body) => {
      await call(api.POST('/api/auth/request-link', { body }));
      keepFlow(BY_LINK, onward);
    },
  });
  return (
    <AuthPage
      glyphs="你好"
      title={t.auth.byPhoneTitle}
      lead={t.auth.byPhoneLead}
      after={
        <ButtonLink variant="quiet" to="/login" state={onward} replace>
          {t.auth.backToLogin}
        </ButtonLink>
      }
    >
      <Form form={form} submitLabel={t.auth.sendLink} doneText={t.auth.byPhoneSent}>
        <PhoneField {...form.control('phone')} />
      </Form>
    </AuthPage>
  );
}

/** WhatsApp opens a link to draw its preview, so only the button uses it up. */
export function LoginLinkPage(): ReactNode {
  const t = useText();
  const [token, navigate, isLoggedIn] = [useToken(), useNavigate(), Boolean(useSession())];
  const [[needsCode, asking], [code, setCode]] = [useCodePrompt(), useState('')];
  const logIn = useAction(async () => {
    switchAccount(await asking(call(api.POST('/api/auth/login-link', { body: { token, code } }))));
    const { returnTo = '/my-classes', returnState } = resumeFlow(BY_LINK);
    await navigate(returnTo, { replace: true, state: returnState });
  });
  const otherWay = logIn.error && (
    <>
      {isLoggedIn && <ButtonLink to="/my-classes">{t.auth.toMyClasses}</ButtonLink>}
      <ButtonLink variant="quiet" to="/phone-login">
        {t.auth.askForNewLink}
      </ButtonLink>
    </>
  );
  return (
    <AuthPage glyphs="你好" title={t.auth.logIn} after={otherWay}>
      <p>{t.auth.linkLead}</p>
      <Notice tone="error">{logIn.error}</Notice>
      {needsCode && <CodeField value={code} onChange={({ target }) => setCode(target.value)} />}
      <Button busy={logIn.busy} onClick={() => logIn.run()}>
        {t.auth.toMyClasses}
      </Button>
    </AuthPage>
  );
}
