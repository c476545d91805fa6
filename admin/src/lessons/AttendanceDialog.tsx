import { ATTENDANCE_STATUSES, type AttendanceStatus, type Attendee } from '@contract/lessons.ts';
import { Alert, Button, GlobalStyles, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { CheckCheck, Printer } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { api, byId, call } from '../api/client.ts';
import { GUEST_KIND_NAMES, t as guests } from '../guests/texts.ts';
import { common } from '../i18n/common.ts';
import { ActionForm, useChanges } from '../ui/ActionForm.tsx';
import { PhoneLinks } from '../ui/ContactButtons.tsx';
import { FormDialog } from '../ui/DialogForm.tsx';
import { useBound } from '../ui/inputs.tsx';
import { Detail, Row } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { TONES, type Tone } from '../ui/tokens.ts';
import { LessonSummary, type LessonDialogProps } from './LessonDialogs.tsx';
import { MARK_NAMES, t } from './texts.ts';

type Mark = AttendanceStatus | null;
/** By learner. */
type Marks = Record<string, Mark>;

const MARK_TONES: Record<AttendanceStatus, Tone> = { present: 'good', late: 'warning', absent: 'bad', excused: 'info' };

/** On paper the register is the whole page. Printers leave out backgrounds, so a mark gets a tick. */
const ON_PAPER = {
  '@media print': {
    body: { overflow: 'visible !important', background: 'none' },
    '#root, .MuiBackdrop-root, .MuiDialogActions-root': { display: 'none !important' },
    '.MuiDialog-root': { position: 'static !important' },
    '.MuiDialog-paper': { margin: '0 !important', maxWidth: 'none !important' },
    '.MuiToggleButton-root.Mui-selected': {
      color: 'black !important',
      background: 'none !important',
      '&::before': { content: '"✓\\a0"' },
    },
  },
};

function AttendeeInput({ learnerId, name, alert, phone, guestKind, isExtra }: Attendee): ReactElement {
  const { value, onChange } = useBound<Mark>(learnerId);
  return (
    <div style={{ breakInside: 'avoid' }}>
      <Row sx={{ justifyContent: 'space-between', rowGap: 0, minHeight: 34 }}>
        <Row>
          <strong>{name}</strong>
          {guestKind && <StatusBadge tone="info">{GUEST_KIND_NAMES[guestKind]}</StatusBadge>}
        </Row>
        <PhoneLinks name={name} phone={phone} />
      </Row>
      {isExtra && <Detail parts={[guests.extra]} />}
      {alert && (
        <Alert role="note" severity="error" sx={{ mb: 0.75, py: 0, fontWeight: 600, overflowWrap: 'anywhere' }}>
          {alert}
        </Alert>
      )}
      <ToggleButtonGroup
        exclusive
        fullWidth
        size="small"
        aria-label={name}
        value={value}
        onChange={(_event, mark) => onChange(mark)}
      >
        {ATTENDANCE_STATUSES.map((status) => {
          const chosen = { color: 'common.white', backgroundColor: TONES[MARK_TONES[status]].color };
          return (
            <ToggleButton
              key={status}
              value={status}
              sx={{ minHeight: 44, color: 'text.secondary', '&.Mui-selected, &.Mui-selected:hover': chosen }}
            >
              {MARK_NAMES[status]}
            </ToggleButton>
          );
        })}
      </ToggleButtonGroup>
    </div>
  );
}

function Register({ attendees }: { attendees: Attendee[] }): ReactElement {
  const { setValue } = useFormContext<Marks>();
  const marks = useWatch<Marks>();
  const unmarked = attendees.filter(({ learnerId }) => !marks[learnerId]);
  return (
    <>
      <Row sx={{ displayPrint: 'none' }}>
        <Button
          variant="outlined"
          startIcon={<CheckCheck size={18} />}
          disabled={unmarked.length === 0}
          onClick={() => unmarked.forEach(({ learnerId }) => setValue(learnerId, 'present', { shouldDirty: true }))}
          sx={{ flex: 1 }}
        >
          {unmarked.length === attendees.length ? t.allPresent : t.restPresent}
        </Button>
        <Button startIcon={<Printer size={17} />} onClick={() => window.print()}>
          {t.print}
        </Button>
      </Row>
      {attendees.map((attendee) => (
        <AttendeeInput key={attendee.learnerId} {...attendee} />
      ))}
    </>
  );
}

function Frame({ lesson, onClose, children }: LessonDialogProps & { children: ReactNode }): ReactElement {
  const isUntouched = Object.keys(useChanges()).length === 0;
  return (
    <FormDialog title={t.attendance} confirmLabel={common.save} disabled={isUntouched} onClose={onClose}>
      <GlobalStyles styles={ON_PAPER} />
      <LessonSummary lesson={lesson} />
      {children}
    </FormDialog>
  );
}

/** A lesson's register. Only what was tapped is sent, so that two people can mark one lesson. */
export function AttendanceDialog({ lesson, onClose }: LessonDialogProps): ReactElement {
  const stored = useQuery({
    queryKey: ['attendance', lesson.id],
    queryFn: async () => (await call(api.GET('/api/admin/lessons/{id}/attendance', byId(lesson.id)))).items,
    gcTime: 0,
  });
  function save(_marks: Marks, tapped: Partial<Marks>): Promise<unknown> {
    const marks = Object.entries(tapped).map(([learnerId, status = null]) => ({ learnerId, status }));
    return call(api.PATCH('/api/admin/lessons/{id}/attendance', { ...byId(lesson.id), body: { marks } }));
  }
  return (
    <ActionForm<Marks, unknown>
      record={Object.fromEntries(stored.data?.map(({ learnerId, status }) => [learnerId, status]) ?? [])}
      submit={save}
      success={t.attendanceSaved}
      onSuccess={onClose}
    >
      <Frame lesson={lesson} onClose={onClose}>
        <Loaded query={stored} failure={t.learnersFailed}>
          {(attendees) => <Register attendees={attendees} />}
        </Loaded>
      </Frame>
    </ActionForm>
  );
}
