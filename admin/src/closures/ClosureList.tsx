import type { ClosureView } from '@contract/closures.ts';
import { Button, Card } from '@mui/material';
import { CalendarHeart, CalendarOff, Plus, Upload } from 'lucide-react';
import { useRef, useState, type ComponentType, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { Item, TENSES, TenseTabs, type Tense } from '../lessons/lists.tsx';
import { plural } from '../ui/format.ts';
import { Line, Lines, PageHeader } from '../ui/page.tsx';
import { Pager, usePagedQuery } from '../ui/paging.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { AddDrafts, type DraftList } from './AddDrafts.tsx';
import { ClosureDialog, UndoClosure } from './ClosureDialogs.tsx';
import { OptOuts } from './OptOuts.tsx';
import { useClosureLabel } from './useClosureLabel.ts';

const PAGE_SIZE = 25;

const ACTIONS: { label: string; Dialog: ComponentType<{ closure: ClosureView; onClose: () => void }> }[] = [
  { label: 'Classes', Dialog: OptOuts },
  { label: 'Edit', Dialog: ClosureDialog },
  { label: 'Undo', Dialog: UndoClosure },
];

async function holidays(): Promise<DraftList> {
  const advice =
    "This year's and next year's, calculated: the government's gazette has the last word. Untick any on which you teach.";
  return { title: 'Hong Kong holidays', advice, ...(await call(api.GET('/api/admin/closures/holidays'))) };
}

async function eventsIn(file: File): Promise<DraftList> {
  const form = new FormData();
  form.set('file', file);
  const upload = api.POST('/api/admin/closures/read-calendar', {
    body: { file: file.name },
    bodySerializer: () => form,
  });
  return { title: file.name, advice: 'Untick the events that do not close the school.', ...(await call(upload)) };
}

function ClosureRow({ closure }: { closure: ClosureView }): ReactElement {
  const [action, setAction] = useState<(typeof ACTIONS)[number]>();
  const facts = [
    useClosureLabel()(closure),
    closure.lessonsCancelled > 0 && `${plural(closure.lessonsCancelled, 'lesson')} cancelled`,
    closure.optOuts > 0 && `${plural(closure.optOuts, 'class meets', 'classes meet')} anyway`,
  ];
  const buttons = ACTIONS.map((one) => (
    <Button key={one.label} onClick={() => setAction(one)}>
      {one.label}
    </Button>
  ));
  return (
    <Line actions={buttons}>
      <Item title={closure.name} parts={facts} />
      {action && <action.Dialog closure={closure} onClose={() => setAction(undefined)} />}
    </Line>
  );
}

export default function ClosureList(): ReactElement {
  const [tense, setTense] = useState<Tense>('Coming');
  const [isAdding, setAdding] = useState(false);
  const [drafts, setDrafts] = useState<DraftList>();
  const fileField = useRef<HTMLInputElement>(null);
  const read = useAction((file?: File) => (file ? eventsIn(file) : holidays()), { onSuccess: setDrafts });
  const { query: closures, pager } = usePagedQuery(['closures', tense], PAGE_SIZE, (page) =>
    call(api.GET('/api/admin/closures', { params: { query: { ...TENSES[tense], ...page } } })),
  );
  const secondary = { variant: 'outlined', disabled: read.isPending } as const;

  return (
    <>
      <PageHeader
        title="Closures"
        subtitle="Holidays, breaks and bad weather."
        actions={
          <>
            <Button {...secondary} startIcon={<CalendarHeart size={17} />} onClick={() => read.run(undefined)}>
              Hong Kong holidays
            </Button>
            <Button {...secondary} startIcon={<Upload size={17} />} onClick={() => fileField.current?.click()}>
              Upload .ics
            </Button>
            <Button variant="contained" startIcon={<Plus size={17} />} onClick={() => setAdding(true)}>
              Close the school
            </Button>
          </>
        }
      />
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
      <Card>
        <TenseTabs value={tense} onChange={setTense} />
        <Loaded query={closures} failure="Failed to load closures">
          {({ items }) => (
            <>
              {items.length === 0 && (
                <EmptyState icon={CalendarOff} title={`No ${tense.toLowerCase()} closures`}>
                  {tense === 'Coming' &&
                    'Lessons take place on public holidays until you add them. Start with Hong Kong holidays.'}
                </EmptyState>
              )}
              <Lines>
                {items.map((closure) => (
                  <ClosureRow key={closure.id} closure={closure} />
                ))}
              </Lines>
              <Pager {...pager} />
            </>
          )}
        </Loaded>
      </Card>
      {isAdding && <ClosureDialog onClose={() => setAdding(false)} />}
      {drafts && <AddDrafts list={drafts} onClose={() => setDrafts(undefined)} />}
    </>
  );
}
