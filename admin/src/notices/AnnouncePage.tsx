import type { Announced, AnnouncementBody } from '@contract/announcements.ts';
import { CHANNELS, WHATSAPP_WORDS } from '@contract/channels.ts';
import { LOCALES, LOCALE_NAMES, type Locale } from '@contract/choices.ts';
import type { ClassMessageBody } from '@contract/mail.ts';
import { Alert, Box, Button, Stack } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { ActionForm, FormError, SubmitButton } from '../ui/ActionForm.tsx';
import { Preview, useRehearsal, type DryRun } from '../ui/Preview.tsx';
import { listed } from '../ui/format.ts';
import { CheckboxInput, ClassTypeInput, DayInput, RoomInput, TermInput, TutorInput } from '../ui/inputs.tsx';
import { Columns, Facts, Item, PageHeader, Panel, Row } from '../ui/page.tsx';
import { ANNOUNCEMENTS } from './announcement-parts.tsx';
import { CHANNEL_NAMES, t } from './texts.ts';

const BLANK: AnnouncementBody = { subject: '', message: '' };

/** Leaves out choices and translations that were left empty. */
function announce(
  { subject, message, translations = {}, ...choices }: AnnouncementBody,
  query?: DryRun,
): Promise<Announced> {
  const written = Object.entries(translations).filter(([, words]) => words?.subject || words?.message);
  const chosen = Object.entries(choices).filter(([, choice]) => choice);
  const body = { subject, message, translations: Object.fromEntries(written), ...Object.fromEntries(chosen) };
  return call(api.POST('/api/admin/announcements', { params: { query }, body }));
}

/** Who is told does not wait for the words, though their length may change how. */
function withStandIns({ translations = {}, ...values }: AnnouncementBody): AnnouncementBody {
  const fill = (words: Partial<ClassMessageBody> = {}): ClassMessageBody => ({
    subject: words.subject?.trim() || '-',
    message: words.message?.trim() || '-',
  });
  const written = Object.entries(translations).filter(([, words]) => words?.subject || words?.message);
  return {
    ...values,
    ...fill(values),
    translations: Object.fromEntries(written.map(([locale, words]) => [locale, fill(words)])),
  };
}

function WordInputs({ prefix = '' }: { prefix?: string }): ReactElement {
  return (
    <>
      <TextInput source={`${prefix}subject`} label={t.subject} isRequired={!prefix} />
      <TextInput source={`${prefix}message`} label={t.message} isRequired={!prefix} multiline minRows={4} />
    </>
  );
}

function Wording(): ReactElement {
  const [added, setAdded] = useState<Locale[]>([]);
  return (
    <Panel title={t.words}>
      <Stack spacing={2} useFlexGap>
        <WordInputs />
        {added.map((locale) => (
          <Stack key={locale} role="group" aria-label={LOCALE_NAMES[locale]} spacing={2} useFlexGap>
            <Item title={t.forReadersOf(LOCALE_NAMES[locale])} parts={[t.othersGetFirst]} />
            <WordInputs prefix={`translations.${locale}.`} />
          </Stack>
        ))}
        <Row>
          {added.length < LOCALES.length - 1 &&
            LOCALES.filter((locale) => !added.includes(locale)).map((locale) => (
              <Button
                key={locale}
                size="small"
                startIcon={<Plus size={15} />}
                onClick={() => setAdded([...added, locale])}
              >
                {t.addTranslation(LOCALE_NAMES[locale])}
              </Button>
            ))}
        </Row>
      </Stack>
    </Panel>
  );
}

function Counts({ families, tutors, channels, copies, isTooLong }: Announced): ReactElement {
  if (families + tutors === 0) return <Alert severity="warning">{t.reachesNobody}</Alert>;
  const counts = [
    ...CHANNELS.map((channel) => [CHANNEL_NAMES[channel], channels[channel]] as const),
    [t.copies, copies] as const,
  ];
  return (
    <>
      <Alert role="note" severity="info">
        <Box sx={{ mb: 1 }}>
          {t.reaches(listed([families > 0 && common.families(families), tutors > 0 && common.tutors(tutors)]))}
        </Box>
        <Facts facts={Object.fromEntries(counts.filter(([, count]) => count > 0))} />
      </Alert>
      {isTooLong && <Alert severity="warning">{t.tooLong(WHATSAPP_WORDS)}</Alert>}
    </>
  );
}

function Audience(): ReactElement {
  const rehearsal = useRehearsal(withStandIns(useWatch() as AnnouncementBody), announce);
  const { answer } = rehearsal;
  return (
    <Panel title={t.whom} subtitle={t.whomLead}>
      <Stack spacing={2} useFlexGap>
        <DayInput source="day" empty={common.all} />
        <ClassTypeInput source="classTypeId" empty={common.all} />
        <TutorInput source="tutorId" empty={common.all} />
        <RoomInput source="roomId" empty={common.all} />
        <TermInput source="termId" empty={common.all} />
        <CheckboxInput source="includeTutors" label={t.includeTutors} />
        <Preview of={rehearsal}>{(counts) => <Counts {...counts} />}</Preview>
        <FormError />
        <SubmitButton disabled={!answer || rehearsal.isWaiting || answer.families + answer.tutors === 0}>
          {t.send}
        </SubmitButton>
      </Stack>
    </Panel>
  );
}

export default function AnnouncePage(): ReactElement {
  const navigate = useNavigate();
  return (
    <>
      <PageHeader title={t.announce} back={ANNOUNCEMENTS} />
      <ActionForm<AnnouncementBody, Announced>
        defaultValues={BLANK}
        submit={(values) => announce(values)}
        success={t.onItsWay}
        onSuccess={({ id }) => void navigate(`/announcements/${id}/show`)}
        leavesPage
        warnsOnLeaving
      >
        <Columns main={<Wording />} side={<Audience />} />
      </ActionForm>
    </>
  );
}
