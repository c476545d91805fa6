import type { ClosureView } from '@contract/closures.ts';
import { Button, Card } from '@mui/material';
import { CalendarHeart, CalendarOff, Upload } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { common } from '../i18n/common.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { ListResults } from '../ui/ListResults.tsx';
import { Item, Line, Lines, PageHeader } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { COMING, TenseTabs, useIsPast } from '../ui/TenseTabs.tsx';
import { AddDrafts, type DraftList } from './AddDrafts.tsx';
import { closureLabel } from './closure-label.ts';
import { CloseSchoolButton, ClosureDialog, UndoClosure } from './ClosureDialogs.tsx';
import { OptOuts } from './OptOuts.tsx';
import { t } from './texts.ts';

const ACTIONS = [
  { label: t.classes, Dialog: OptOuts },
  { label: common.edit, Dialog: ClosureDialog },
  { label: t.undo, Dialog: UndoClosure },
];

async function holidays(): Promise<DraftList> {
  return { title: t.holidays, advice: t.holidaysAdvice, ...(await call(api.GET('/api/admin/closures/holidays'))) };
}

async function eventsIn(file: File): Promise<DraftList> {
  const form = new FormData();
  form.set('file', file);
  const upload = api.POST('/api/admin/closures/read-calendar', {
    body: { file: file.name },
    bodySerializer: () => form,
  });
  return { title: file.name, advice: t.fileAdvice, ...(await call(upload)) };
}

function DraftButtons(): ReactElement {
  const [drafts, setDrafts] = useState<DraftList>();
  const fileField = useRef<HTMLInputElement>(null);
  const read = useAction((file?: File) => (file ? eventsIn(file) : holidays()), { onSuccess: setDrafts });
  const look = { variant: 'outlined', disabled: read.isPending } as const;
  return (
    <>
      <Button {...look} startIcon={<CalendarHeart size={17} />} onClick={() => read.run(undefined)}>
        {t.holidays}
      </Button>
      <Button {...look} startIcon={<Upload size={17} />} onClick={() => fileField.current?.click()}>
        {t.upload}
      </Button>
      <input
        hidden
        ref={fileField}
        type="file"
        accept=".ics,text/calendar"
        onChange={({ target }) => {
          if (target.files?.[0]) read.run(target.files[0]);
          target.value = '';
        }}
      />
      {drafts && <AddDrafts list={drafts} onClose={() => setDrafts(undefined)} />}
    </>
  );
}

function ClosureLine({ closure }: { closure: ClosureView }): ReactElement {
  const { name, lessonsCancelled, optOuts } = closure;
  const buttons = ACTIONS.map(({ label, Dialog }) => (
    <DialogButton key={label} dialog={(close) => <Dialog closure={closure} onClose={close} />}>
      {label}
    </DialogButton>
  ));
  return (
    <Line actions={buttons}>
      <Item
        title={name}
        parts={[
          closureLabel(closure),
          closure.sparesOnline && t.sparesOnline,
          lessonsCancelled > 0 && t.lessonsCancelled(lessonsCancelled),
          optOuts > 0 && t.classesMeeting(optOuts),
        ]}
      />
    </Line>
  );
}

function NoClosures(): ReactElement {
  const isPast = useIsPast();
  return (
    <EmptyState icon={CalendarOff} title={isPast ? t.noPast : t.noComing}>
      {!isPast && t.startWithHolidays}
    </EmptyState>
  );
}

export default function ClosureList(): ReactElement {
  const actions = (
    <>
      <DraftButtons />
      <CloseSchoolButton variant="contained" />
    </>
  );
  return (
    <List filterDefaultValues={COMING}>
      <PageHeader title={t.title} subtitle={t.lead} actions={actions} />
      <Card>
        <TenseTabs />
        <ListResults<ClosureView> isTabbed failure={t.loadFailed} empty={<NoClosures />}>
          {(closures) => (
            <Lines>
              {closures.map((closure) => (
                <ClosureLine key={closure.id} closure={closure} />
              ))}
            </Lines>
          )}
        </ListResults>
      </Card>
    </List>
  );
}
