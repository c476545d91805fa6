import type { AdminClass } from '@contract/classes.ts';
import type { AdminLesson } from '@contract/lessons.ts';
import { CalendarCheck, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { DialogButton } from '../ui/DialogButton.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { ListResults } from '../ui/ListResults.tsx';
import { Lines, Panel } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { COMING, PAST, TenseTabs, useIsPast } from '../ui/TenseTabs.tsx';
import { AddMakeUp } from './LessonDialogs.tsx';
import { LessonRow } from './LessonRow.tsx';
import { t } from './texts.ts';

function NoLessons({ isPending }: { isPending: boolean }): ReactElement {
  return (
    <EmptyState icon={CalendarCheck} title={useIsPast() ? t.noPast : t.noComing}>
      {isPending && t.plannedLater}
    </EmptyState>
  );
}

export function ClassLessons({ details }: { details: AdminClass }): ReactElement {
  const { id, status } = details;
  const add = (status === 'active' || status === 'full') && (
    <DialogButton startIcon={<Plus size={16} />} dialog={(close) => <AddMakeUp weekly={details} onClose={close} />}>
      {t.addMakeUp}
    </DialogButton>
  );
  return (
    <Panel flush title={t.title} subtitle={useSchoolTime().zoneName} actions={add}>
      <List
        resource="lessons"
        filter={{ classId: id }}
        filterDefaultValues={status === 'completed' || status === 'cancelled' ? PAST : COMING}
        perPage={6}
        disableSyncWithLocation
      >
        <TenseTabs />
        <ListResults<AdminLesson>
          isTabbed
          failure={t.loadFailed}
          empty={<NoLessons isPending={status === 'pending'} />}
        >
          {(lessons) => (
            <Lines>
              {lessons.map((lesson) => (
                <LessonRow key={lesson.id} lesson={lesson} namedBy="date" />
              ))}
            </Lines>
          )}
        </ListResults>
      </List>
    </Panel>
  );
}
