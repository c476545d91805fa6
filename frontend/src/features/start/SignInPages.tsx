import { registerBody } from '@contract/accounts.ts';
import { phoneField } from '@contract/phone.ts';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useSession } from '../../api/session.ts';
import { ReturnAfterLogin } from '../../booking/ReturnAfterLogin.tsx';
import { checkConfirmation } from '../../forms/fields.tsx';
import { Form } from '../../forms/Form.tsx';
import { LoginForm } from '../../forms/LoginForm.tsx';
import { PhoneField, untouchedPhone } from '../../forms/PhoneField.tsx';
import { NEW_ACCOUNT, register, RegistrationFields } from '../../forms/registration.tsx';
import { PHONE_PREFIX } from '../../forms/typing.ts';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useLocale, useText } from '../../locales/LocaleProvider.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { Steps } from '../../ui/Steps.tsx';
import { DraftGoal, type DraftProps, TimesSummary, WithStartDraft } from './DraftSections.tsx';
import { missingChoice } from './GoalSection.tsx';

const schema = registerBody.extend({ phone: phoneField({ needsCountryCode: true }) });

function StartRegisterForm({ course, draft }: DraftProps): ReactNode {
  const { locale, text: t } = useLocale();
  const { state } = useLocation();
  const pickerPath = `/start/${course.id}`;
  const form = useSiteForm({
    defaults: { ...NEW_ACCOUNT, phone: PHONE_PREFIX, goal: draft.goal },
    keptAs: `register:${draft.id}`,
    schema,
    check: (values) => ({
      ...checkConfirmation(values),
      phone: untouchedPhone(values.phone),
      goal: missingChoice(course, values.goal),
    }),
    submit: (details) => register(details, locale),
    failure: t.auth.registerFailed,
  });

  return (
    <Page
      title={t.start.aboutYou}
      before={<Steps names={t.start.steps} current={2} />}
      lead={
        <>
          {t.auth.haveAccount}{' '}
          <Link to="/start-login" state={state} replace>
            {t.start.logIn}
          </Link>
        </>
      }
    >
      <TimesSummary course={course} draft={draft} picker={{ to: pickerPath }} />
      <Form
        form={form}
        submitLabel={t.auth.register}
        collectsPersonalData
        secondary={
          <ButtonLink variant="secondary" to={pickerPath}>
            {t.common.back}
          </ButtonLink>
        }
      >
        <DraftGoal course={course} draft={draft} {...form.control('goal')} />
        <Section title={t.fields.yourDetails} lead={t.start.parentNote}>
          <RegistrationFields
            field={form.field}
            phone={<PhoneField keepsPrefix hint={t.fields.phoneHint} {...form.control('phone')} />}
          />
        </Section>
      </Form>
    </Page>
  );
}

export function StartRegisterPage(): ReactNode {
  if (useSession()) return <ReturnAfterLogin fallback="/start-confirmation" />;
  return <WithStartDraft>{(props) => <StartRegisterForm {...props} />}</WithStartDraft>;
}

export function StartLoginPage(): ReactNode {
  const t = useText();
  const { state } = useLocation();
  if (useSession()) return <ReturnAfterLogin fallback="/start-confirmation" />;
  return (
    <Page title={t.auth.logIn} width="narrow" before={<Steps names={t.start.steps} current={2} />}>
      <div className="card">
        <LoginForm onward={{ returnTo: '/start-confirmation', ...state }} />
      </div>
      <p className="centred">
        {t.auth.noAccount}{' '}
        <Link to="/start-register" state={state} replace>
          {t.start.createAccount}
        </Link>
      </p>
    </Page>
  );
}
