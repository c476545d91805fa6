import type { AdminClassDetails } from '@contract/classes.ts';
import { Button } from '@mui/material';
import { CalendarCheck, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useSchoolTime } from '../ui/format.ts';
import { Lines, Panel } from '../ui/page.tsx';
import { Pager, usePagedQuery } from '../ui/paging.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { AddMakeUp } from './LessonDialogs.tsx';
import { LessonRow } from './LessonRow.tsx';
import { TENSES, TenseTabs, type Tense } from './lists.tsx';

const PAGE_SIZE = 6;

export function ClassLessons({ details }: { details: AdminClassDetails }): ReactElement {
  const { status } = details;
  const [tense, setTense] = useState<Tense>(status === 'completed' || status === 'cancelled' ? 'Past' : 'Coming');
  const [isAdding, setAdding] = useState(false);
  const filter = { classId: details.id, ...TENSES[tense] };
  const { query: lessons, pager } = usePagedQuery(['lessons', filter], PAGE_SIZE, (page) =>
    call(api.GET('/api/admin/lessons', { params: { query: { ...filter, ...page } } })),
  );
  const addButton = (status === 'active' || status === 'full') && (
    <Button startIcon={<Plus size={16} />} onClick={() => setAdding(true)}>
      Add a make-up
    </Button>
  );

  return (
    <Panel flush title="Lessons" subtitle={useSchoolTime().zoneName} actions={addButton}>
      <TenseTabs value={tense} onChange={setTense} />
      <Loaded query={lessons} failure="Failed to load lessons">
        {({ items }) => (
          <>
            {items.length === 0 && (
              <EmptyState icon={CalendarCheck} title={`No ${tense.toLowerCase()} lessons`}>
                {status === 'pending' && 'Lessons are planned once enough learners have accepted.'}
              </EmptyState>
            )}
            <Lines>
              {items.map((lesson) => (
                <LessonRow key={lesson.id} lesson={lesson} namedBy="date" />
              ))}
            </Lines>
            <Pager {...pager} />
          </>
        )}
      </Loaded>
      {isAdding && <AddMakeUp weekly={details} onClose={() => setAdding(false)} />}
    </Panel>
  );
}
