import { type ApplicationBody, applicationBody } from '@contract/applications.ts';
import { CURRICULA, STUDENT_GROUPS, SUBJECTS } from '@contract/choices.ts';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { api, call, queryClient } from '../../api/client.ts';
import { EmailField } from '../../forms/fields.tsx';
import { Form } from '../../forms/Form.tsx';
import { PhoneField, untouchedPhone } from '../../forms/PhoneField.tsx';
import { PHONE_PREFIX } from '../../forms/typing.ts';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useLocale, useText } from '../../locales/LocaleProvider.tsx';
import { ChooseMany } from '../../ui/Choices.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Glyphs } from '../../ui/Glyphs.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { AvailabilityField, CountedText, ResumeField } from './ApplicationFields.tsx';
import { resumeFault } from './resume.ts';

const REDIRECT_MS = 3000;

/** In the order in which the fields are checked. */
const BLANK = {
  firstName: '',
  lastName: '',
  email: '',
  phoneNumber: PHONE_PREFIX,
  subjects: [] as ApplicationBody['subjects'],
  teachingExperience: '',
  teachingStyle: '',
  preferredStudentGroup: [] as ApplicationBody['preferredStudentGroup'],
  familiarCurriculum: [] as ApplicationBody['familiarCurriculum'],
  availability: [] as ApplicationBody['availability'],
};

/** A tab's storage cannot hold a file, so it waits here while another page of the site is open. */
const RESUME_KEY = ['application', 'resume'];

function sendApplication(application: ApplicationBody, resume: File | null): Promise<unknown> {
  const parts = new FormData();
  parts.set('application', JSON.stringify(application));
  if (resume) parts.set('resume', resume);
  // The generated types know a file only as text, so the parts above stand in for the typed body.
  return call(api.POST('/api/applications', { body: { application, resume: '' }, bodySerializer: () => parts }));
}

function ApplicationForm({ onSubmitted }: { onSubmitted: () => void }): ReactNode {
  const { locale, text: t } = useLocale();
  const { data: chosen = null } = useQuery<File | null>({ queryKey: RESUME_KEY, queryFn: skipToken, gcTime: Infinity });
  const form = useSiteForm({
    defaults: { ...BLANK, resume: chosen },
    keptAs: 'application',
    schema: applicationBody,
    check: ({ phoneNumber, resume }) => ({ phoneNumber: untouchedPhone(phoneNumber), resume: resumeFault(resume) }),
    firstFaultOnly: true,
    submit: async (application, { resume }) => {
      await sendApplication({ ...application, mailLanguage: locale }, resume);
      queryClient.removeQueries({ queryKey: RESUME_KEY });
      onSubmitted();
    },
    failure: t.apply.failed,
  });
  const resume = form.control('resume');
  function chooseResume(file: File | null): void {
    queryClient.setQueryData(RESUME_KEY, file);
    resume.onChange(file);
  }
  const labelOf = (option: keyof typeof t.apply.options): string => t.apply.options[option];

  return (
    <Page title={t.apply.title} lead={t.apply.lead} width="large" before={<Glyphs text="導師" size="small" />}>
      <Form form={form} submitLabel={t.apply.submit} collectsPersonalData>
        <Section title={t.apply.personal}>
          <div className="columns">
            <TextField label={t.apply.firstName} autoComplete="given-name" required {...form.field('firstName')} />
            <TextField label={t.apply.lastName} autoComplete="family-name" required {...form.field('lastName')} />
          </div>
          <div className="columns">
            <EmailField {...form.field('email')} />
            <PhoneField keepsPrefix {...form.control('phoneNumber')} />
          </div>
        </Section>
        <Section title={t.apply.teaching}>
          <ChooseMany legend={t.apply.subjects} options={SUBJECTS} labelOf={labelOf} {...form.control('subjects')} />
          <CountedText label={t.apply.experience} {...form.control('teachingExperience')} />
          <CountedText label={t.apply.style} {...form.control('teachingStyle')} />
          <ChooseMany
            legend={t.apply.groups}
            options={STUDENT_GROUPS}
            labelOf={labelOf}
            {...form.control('preferredStudentGroup')}
          />
          <ChooseMany
            legend={t.apply.curricula}
            options={CURRICULA}
            labelOf={labelOf}
            {...form.control('familiarCurriculum')}
          />
        </Section>
        <Section title={t.apply.availability} lead={t.apply.availabilityLead}>
          <AvailabilityField {...form.control('availability')} />
        </Section>
        <Section title={t.apply.resume}>
          <ResumeField {...resume} onChange={chooseResume} />
        </Section>
      </Form>
    </Page>
  );
}

function Submitted(): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  useEffect(() => {
    window.scrollTo(0, 0);
    const timer = setTimeout(() => void navigate('/'), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [navigate]);
  return (
    <div role="alert">
      <Page title={t.apply.doneTitle} lead={t.apply.doneText} centred before={<Glyphs text="多謝" />} />
    </div>
  );
}

export function ApplyPage(): ReactNode {
  const [submitted, setSubmitted] = useState(false);
  return submitted ? <Submitted /> : <ApplicationForm onSubmitted={() => setSubmitted(true)} />;
}
