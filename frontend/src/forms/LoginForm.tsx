import { loginBody } from '@contract/accounts.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { switchAccount } from '../api/session.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { EmailField, PasswordField } from './fields.tsx';
import { Form } from './Form.tsx';
import { useSiteForm } from './useSiteForm.ts';

export function LoginForm(): ReactNode {
  const t = useText();
  const form = useSiteForm({
    defaults: { email: '', password: '' },
    schema: loginBody,
    submit: async (body) => switchAccount(await call(api.POST('/api/auth/login', { body }))),
    failure: t.auth.loginFailed,
  });
  return (
    <Form form={form} submitLabel={t.auth.logIn}>
      <EmailField {...form.field('email')} />
      <PasswordField hint={<Link to="/forgot-password">{t.auth.forgot}</Link>} {...form.field('password')} />
    </Form>
  );
}
