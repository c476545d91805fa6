import type { AdminLesson } from '@contract/lessons.ts';
import { Card, Stack } from '@mui/material';
import { CalendarCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { CloseSchoolButton } from '../closures/ClosureDialogs.tsx';
import { common } from '../i18n/common.ts';
import { useSchoolTime } from '../ui/format.ts';
import { ListResults } from '../ui/ListResults.tsx';
import { Lines, PageHeader, Panel } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { AgendaControls, useAgendaSpan } from './AgendaControls.tsx';
import { LessonRow } from './LessonRow.tsx';
import { t, VIEW_TEXTS } from './texts.ts';

function Day({ date, lessons }: { date: string; lessons: AdminLesson[] }): ReactElement {
  const time = useSchoolTime();
  const cancelled = lessons.filter(({ isCancelled }) => isCancelled).length;
  return (
    <Panel
      flush
      title={time.day(date)}
      subtitle={common.lessons(lessons.length) + (cancelled > 0 ? t.cancelledCount(cancelled) : '')}
      actions={date === time.isoDate() && <StatusBadge tone="good">{t.today}</StatusBadge>}
    >
      <Lines>
        {lessons.map((lesson) => (
          <LessonRow key={lesson.id} lesson={lesson} namedBy="class" />
        ))}
      </Lines>
    </Panel>
  );
}

export default function Agenda(): ReactElement {
  const { date, view, from, to, tutorId, roomId } = useAgendaSpan();
  const empty = (
    <Card>
      <EmptyState icon={CalendarCheck} title={VIEW_TEXTS[view].none}>
        {t.whereLessonsComeFrom}
      </EmptyState>
    </Card>
  );
  return (
    <>
      <PageHeader
        title={t.title}
        subtitle={t.lead(useSchoolTime().zoneName)}
        actions={<CloseSchoolButton variant="outlined" date={date} />}
      />
      <AgendaControls />
      <List filter={{ from, to, tutorId, roomId }} perPage={200} disableSyncWithLocation>
        <Stack spacing={2}>
          <ListResults<AdminLesson> failure={t.loadFailed} empty={empty}>
            {(lessons) =>
              [...new Set(lessons.map((lesson) => lesson.date))].map((day) => (
                <Day key={day} date={day} lessons={lessons.filter((lesson) => lesson.date === day)} />
              ))
            }
          </ListResults>
        </Stack>
      </List>
    </>
  );
}
