import { LOCALE_NAMES } from '@contract/choices.ts';
import type { WhatsAppSetup, WhatsAppTest } from '@contract/whatsapp.ts';
import { Alert, Box, Card, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { NumberInput, TextInput } from 'react-admin';
import { api, call } from '../api/client.ts';
import { currentAccount } from '../api/session.ts';
import { common } from '../i18n/common.ts';
import { currentLocale } from '../i18n/texts.ts';
import { SettingsForm } from '../settings/SettingsForm.tsx';
import { ActionForm } from '../ui/ActionForm.tsx';
import { DialogButton } from '../ui/DialogButton.tsx';
import { FormDialog } from '../ui/DialogForm.tsx';
import { Detail, Facts, Line, Lines, PageHeader, Panel, Row } from '../ui/page.tsx';
import { LOCALE_OPTIONS, Picker } from '../ui/pickers.tsx';
import { Loaded } from '../ui/states.tsx';
import { Words } from './parts.tsx';
import { FAILURES, t } from './texts.ts';

type Template = WhatsAppSetup['templates'][number];

function TestDialog({
  template: { name, language },
  onClose,
}: {
  template: Template;
  onClose: () => void;
}): ReactElement {
  const [problem, setProblem] = useState<WhatsAppTest['problem']>(null);
  return (
    <ActionForm<{ phone: string }, WhatsAppTest>
      defaultValues={{ phone: currentAccount().phone }}
      submit={({ phone }) => call(api.POST('/api/admin/whatsapp/test', { body: { phone, template: name, language } }))}
      success={(outcome) => (outcome.problem ? '' : t.testAccepted)}
      onSuccess={(outcome) => (outcome.problem ? setProblem(outcome.problem) : onClose())}
    >
      <FormDialog title={`${t.sendTest}: ${name}`} confirmLabel={t.sendTest} onClose={onClose}>
        <TextInput source="phone" label={t.testPhone} type="tel" isRequired autoFocus />
        {problem && (
          <Alert severity="error">
            {FAILURES[problem.failure]}
            <Detail parts={[problem.detail]} />
          </Alert>
        )}
      </FormDialog>
    </ActionForm>
  );
}

function Templates({ templates, isConfigured }: WhatsAppSetup): ReactElement {
  const [language, setLanguage] = useState(currentLocale());
  const picker = (
    <Picker
      label={common.language}
      options={LOCALE_OPTIONS}
      value={language}
      onChange={setLanguage}
      sx={{ width: 160 }}
    />
  );
  return (
    <Panel title={t.templates} subtitle={t.templatesLead} actions={picker} flush>
      <Lines>
        {templates
          .filter((template) => template.language === language)
          .map((template) => (
            <Line key={template.name}>
              <Row sx={{ justifyContent: 'space-between' }}>
                <Box component="code" sx={{ fontWeight: 600 }}>{`${template.name} · ${template.languageCode}`}</Box>
                {isConfigured && (
                  <DialogButton size="small" dialog={(close) => <TestDialog template={template} onClose={close} />}>
                    {t.sendTest}
                  </DialogButton>
                )}
              </Row>
              <Words>{template.body}</Words>
              <Box component="samp" sx={{ font: 'inherit', overflowWrap: 'anywhere' }}>
                <Detail
                  parts={[t.examples, ...template.examples.map((example, index) => `{{${index + 1}}} ${example}`)]}
                />
              </Box>
            </Line>
          ))}
      </Lines>
    </Panel>
  );
}

function Standing({ isConfigured, takesWebhooks, problems, webhookUrl, peopleToday }: WhatsAppSetup): ReactElement {
  if (!isConfigured)
    return (
      <Alert role="note" severity="info">
        {t.notSet}
      </Alert>
    );
  return (
    <>
      {!takesWebhooks && (
        <Alert role="note" severity="warning">
          {t.noWebhooks}
        </Alert>
      )}
      {problems.map(({ failure, detail, template, language, count }, index) => (
        <Alert key={index} role="note" severity="error">
          {FAILURES[failure]}
          <Detail parts={[template, LOCALE_NAMES[language], detail, t.refusedTimes(count)]} />
        </Alert>
      ))}
      <Card>
        <SettingsForm>
          <Stack spacing={2.5} sx={{ overflowWrap: 'anywhere' }}>
            <Facts facts={{ [t.webhook]: webhookUrl, [t.peopleToday]: peopleToday }} />
            <NumberInput source="whatsappDailyLimit" label={t.dailyLimit} helperText={t.dailyLimitHint} min={1} />
          </Stack>
        </SettingsForm>
      </Card>
    </>
  );
}

export default function WhatsAppPage(): ReactElement {
  const query = useQuery({ queryKey: ['whatsapp'], queryFn: () => call(api.GET('/api/admin/whatsapp')) });
  return (
    <>
      <PageHeader title={t.whatsapp} subtitle={t.whatsappLead} />
      <Loaded query={query} failure={t.setupFailed}>
        {(setup) => (
          <Stack spacing={2.5} sx={{ maxWidth: 860 }}>
            <Standing {...setup} />
            <Templates {...setup} />
          </Stack>
        )}
      </Loaded>
    </>
  );
}
