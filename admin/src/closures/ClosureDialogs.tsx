import { type ClosureBody, type ClosureOutcome, type ClosureView } from '@contract/closures.ts';
import { minuteOf, timeLabel } from '@contract/week.ts';
import { Box, type ButtonProps } from '@mui/material';
import { CalendarOff } from 'lucide-react';
import type { ChangeEvent, ReactElement } from 'react';
import { DateInput, TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { changedFields } from '../api/changes.ts';
import { api, byId, call } from '../api/client.ts';
import { useHasRooms } from '../api/queries.ts';
import { CompensationInput } from '../guests/CompensationInput.tsx';
import { isDate } from '../lessons/dates.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { CheckboxInput } from '../ui/inputs.tsx';
import { Item } from '../ui/page.tsx';
import { PreviewDialog, type DryRun } from '../ui/Preview.tsx';
import { closureLabel } from './closure-label.ts';
import { ClosurePreview } from './ClosurePreview.tsx';
import { t } from './texts.ts';

type ClosureValues = ClosureBody & { lastDate: string; isAllDay: boolean };

const PAIR = { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 1.5 };

/** A time field holds `14:40` for 2:40 PM. */
const CLOCK = {
  type: 'time',
  format: (label?: string | null): string =>
    label ? new Date(minuteOf(label) * 60_000).toISOString().slice(11, 16) : '',
  parse: (field: string): string => field && timeLabel(Number(field.slice(0, 2)) * 60 + Number(field.slice(3, 5))),
};

function ClosureInputs(): ReactElement {
  const { zoneName } = useSchoolTime();
  const { setValue } = useFormContext<ClosureValues>();
  const { firstDate, lastDate, isAllDay } = useWatch<ClosureValues>();
  const hasRooms = useHasRooms();
  function keepOneDay({ target: { value } }: ChangeEvent<HTMLInputElement>): void {
    if (value && lastDate === firstDate) setValue('lastDate', value, { shouldDirty: true });
  }
  return (
    <>
      <TextInput
        source="name"
        label={t.reason}
        placeholder={t.reasonExample}
        helperText={t.familiesSeeThis}
        isRequired
        autoFocus
      />
      <Box sx={PAIR}>
        <DateInput source="firstDate" label={t.firstDay} onChange={keepOneDay} />
        <DateInput source="lastDate" label={t.lastDay} slotProps={{ htmlInput: { min: firstDate } }} />
      </Box>
      <CheckboxInput source="isAllDay" label={t.allDay} />
      {!isAllDay && (
        <Box sx={PAIR}>
          <TextInput source="startTime" label={t.from} helperText={zoneName} {...CLOCK} />
          <TextInput source="endTime" label={t.to} helperText={t.emptyForMidnight} {...CLOCK} />
        </Box>
      )}
      {hasRooms && <CheckboxInput source="sparesOnline" label={t.sparesOnline} />}
      <CompensationInput />
    </>
  );
}

interface ClosureDialogProps {
  /** The closure to edit. */
  closure?: ClosureView;
  /** Where a new one starts; today if left out. */
  date?: string;
  onClose: () => void;
}

export function ClosureDialog({ closure, date, onClose }: ClosureDialogProps): ReactElement {
  const today = useSchoolTime().isoDate();
  const day = date ?? today;
  const { name = '', firstDate = day, lastDate = day, startTime, endTime, sparesOnline = false } = closure ?? {};
  const stored = {
    name,
    firstDate,
    lastDate,
    startTime,
    endTime,
    sparesOnline,
    compensation: closure?.compensation ?? null,
  };

  function send({ isAllDay, ...values }: ClosureValues, query: DryRun): Promise<ClosureOutcome> {
    const body = {
      ...values,
      compensation: values.compensation || null,
      ...(isAllDay && { startTime: null, endTime: null }),
    };
    return closure
      ? call(api.PATCH('/api/admin/closures/{id}', { ...byId(closure.id, query), body: changedFields(stored, body) }))
      : call(api.POST('/api/admin/closures', { params: { query }, body }));
  }
  return (
    <PreviewDialog<ClosureValues, ClosureOutcome>
      title={closure ? t.editTitle : t.closeSchool}
      confirmLabel={closure ? t.save : t.add}
      success={closure ? t.wasChanged : t.wasAdded}
      record={{ ...stored, isAllDay: !startTime && !endTime, cancelsPastLessons: false }}
      isReady={(values) => Boolean(values.name.trim()) && isDate(values.firstDate) && isDate(values.lastDate)}
      send={send}
      preview={(outcome) => <ClosurePreview {...outcome} asksAboutPast />}
      onClose={onClose}
    >
      <ClosureInputs />
    </PreviewDialog>
  );
}

export function CloseSchoolButton({ date, variant }: { date?: string } & Pick<ButtonProps, 'variant'>): ReactElement {
  return (
    <DialogButton
      variant={variant}
      startIcon={<CalendarOff size={17} />}
      dialog={(close) => <ClosureDialog date={date} onClose={close} />}
    >
      {t.closeSchool}
    </DialogButton>
  );
}

export function UndoClosure({ closure, onClose }: { closure: ClosureView; onClose: () => void }): ReactElement {
  return (
    <PreviewDialog
      title={t.undoQuestion}
      confirmLabel={t.undoClosure}
      success={t.wasUndone}
      send={(_values, query) => call(api.DELETE('/api/admin/closures/{id}', byId(closure.id, query)))}
      preview={(outcome) => <ClosurePreview {...outcome} />}
      onClose={onClose}
    >
      <Item title={closure.name} parts={[closureLabel(closure)]} />
    </PreviewDialog>
  );
}
