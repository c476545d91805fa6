import { CLASSES_PER_COPY, type TermBody, type TermClass, type TermOutcome } from '@contract/terms.ts';
import { Alert, Box, Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { TextInput, DateInput, Form } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { api, call } from '../api/client.ts';
import { useSettings } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { isDate } from '../lessons/dates.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { classDates, optionsFrom, useSchoolTime } from '../ui/format.ts';
import { SelectInput, UntickedInput } from '../ui/inputs.tsx';
import { PageHeader, Panel, Row } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { termClassName, TermDialog, TermOpened } from './TermDialog.tsx';
import { MEMBER_CHOICES, t } from './texts.ts';

type TermValues = Omit<TermBody, 'classIds' | 'offerSeats' | 'renewal'> & {
  members: keyof typeof MEMBER_CHOICES;
  unticked: string[];
};

const BLANK: TermValues = { name: '', firstDate: '', lastDate: '', members: 'hold', holdUntil: '', unticked: [] };
const CLASS_GRID = {
  display: 'grid',
  gap: 1.5,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 400px), 1fr))',
};

function optionOf(weekly: TermClass): { value: string; label: string; hint: string } {
  const facts = [
    weekly.tutorName ?? common.noTutor,
    weekly.roomName,
    t.members(weekly.members),
    classDates(weekly) ?? t.noLastDate,
  ];
  return { value: weekly.classId, label: termClassName(weekly), hint: facts.filter(Boolean).join(' · ') };
}

function TermInputs({ items, total }: { items: TermClass[]; total: number }): ReactElement {
  const { offerHours } = useSettings();
  const { setValue } = useFormContext<TermValues>();
  const { unticked, members, holdUntil, ...dates } = useWatch() as TermValues;
  const term = {
    ...dates,
    offerSeats: members !== 'none',
    renewal: members === 'carry' ? members : ('hold' as const),
    holdUntil: members === 'hold' ? holdUntil : null,
  };
  const [opened, setOpened] = useState<TermOutcome>();
  const allIds = items.map(({ classId }) => classId);
  const classIds = allIds.filter((id) => !unticked.includes(id));
  const dateLook = {
    slotProps: { htmlInput: { min: useSchoolTime().isoDate() } },
    sx: { flex: '1 1 140px', maxWidth: 200 },
  };
  const hints = { hold: t.holdHint, carry: t.carryHint, none: t.noneHint };
  const tickAll = total > 0 && (
    <Button onClick={() => setValue('unticked', classIds.length > 0 ? allIds : [])}>
      {classIds.length > 0 ? t.untickAll : t.tickAll}
    </Button>
  );
  function finish(outcome: TermOutcome): void {
    setOpened(outcome);
    for (const field of ['name', 'firstDate', 'lastDate', 'holdUntil'] as const) setValue(field, '');
  }

  return (
    <Stack spacing={2}>
      {opened && <TermOpened outcome={opened} />}
      <Panel title={t.dates} subtitle={t.datesLead}>
        <Row sx={{ gap: 1.5, pt: 1, mb: 1.5 }}>
          <DateInput source="firstDate" label={t.firstDay} {...dateLook} />
          <DateInput source="lastDate" label={t.lastDay} {...dateLook} />
          <TextInput source="name" label={t.name} sx={{ flex: '2 1 200px', maxWidth: 320 }} />
        </Row>
        <Row sx={{ gap: 1.5, pt: 1, alignItems: 'start' }}>
          <SelectInput
            source="members"
            label={t.currentMembers}
            options={optionsFrom(MEMBER_CHOICES)}
            helperText={hints[members]}
            sx={{ flex: '2 1 280px', maxWidth: 412 }}
          />
          {members === 'hold' && (
            <DateInput source="holdUntil" label={t.holdUntil} helperText={t.holdUntilHint(offerHours)} {...dateLook} />
          )}
        </Row>
        <DialogButton
          variant="contained"
          disabled={!isDate(term.firstDate) || !isDate(term.lastDate) || classIds.length === 0}
          dialog={(close) => <TermDialog body={{ ...term, classIds }} onSuccess={finish} onClose={close} />}
          sx={{ mt: 2 }}
        >
          {t.preview(classIds.length)}
        </DialogButton>
      </Panel>
      <Panel title={t.classes} subtitle={t.classesLead} actions={tickAll}>
        {total === 0 && (
          <EmptyState icon={CalendarPlus} title={t.none}>
            {t.whichAreListed}
          </EmptyState>
        )}
        {total > items.length && (
          <Alert role="note" severity="info" sx={{ mb: 2 }}>
            {t.firstOf(items.length, total)}
          </Alert>
        )}
        <Box sx={CLASS_GRID}>
          <UntickedInput source="unticked" options={items.map(optionOf)} />
        </Box>
      </Panel>
    </Stack>
  );
}

export default function NewTerm(): ReactElement {
  const copyable = useQuery({
    queryKey: ['term-classes'],
    queryFn: () => call(api.GET('/api/admin/terms/classes', { params: { query: { limit: CLASSES_PER_COPY } } })),
  });
  return (
    <Form defaultValues={BLANK} noValidate>
      <PageHeader title={t.title} subtitle={t.lead} />
      <Loaded query={copyable} failure={t.loadFailed}>
        {(classes) => <TermInputs {...classes} />}
      </Loaded>
    </Form>
  );
}
