import { loginBody } from '@contract/accounts.ts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { switchAccount } from '../api/session.ts';
import type { ReturnState } from '../booking/journey.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { CodeField, useCodePrompt } from './CodeField.tsx';
import { Form } from './Form.tsx';
import { EmailField, PasswordField } from './fields.tsx';
import { logIn } from './log-in.ts';
import { useSiteForm } from './useSiteForm.ts';

/** `onward` is where a login leads, which a forgotten password must lead to as well. */
export function LoginForm({ onward }: { onward: ReturnState }): ReactNode {
  const t = useText();
  const { data: options } = useQuery({
    queryKey: ['login-options'],
    queryFn: () => call(api.GET('/api/auth/options')),
  });
  const [needsCode, asking] = useCodePrompt();
  const form = useSiteForm({
    defaults: { email: '', password: '', code: '' },
    keptAs: 'login',
    schema: loginBody,
    submit: async (body) => switchAccount(await asking(logIn(body))),
    failure: t.auth.loginFailed,
  });
  return (
    <>
      <Form form={form} submitLabel={t.auth.logIn}>
        <EmailField {...form.field('email')} />
        <PasswordField
          hint={
            <Link to="/forgot-password" state={onward}>
              {t.auth.forgot}
            </Link>
          }
          {...form.field('password')}
        />
        {needsCode && <CodeField autoFocus {...form.field('code')} />}
      </Form>
      {options?.byPhone && (
        <p className="centred">
          <Link to="/phone-login" state={onward}>
            {t.auth.byPhone}
          </Link>
        </p>
      )}
    </>
  );
}
