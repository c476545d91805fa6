import type { AdminLesson } from '@contract/lessons.ts';
import { addDays, mondayOf } from '@contract/dates.ts';
import {
  Button,
  Card,
  IconButton,
  Stack,
  ToggleButton,
  ToggleButtonGroup,
  Typography,
  useMediaQuery,
} from '@mui/material';
import { CalendarCheck, CalendarOff, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { api, call } from '../api/client.ts';
import { ClosureDialog } from '../closures/ClosureDialogs.tsx';
import { plural, useSchoolTime } from '../ui/format.ts';
import { Lines, PageHeader, Panel, Row } from '../ui/page.tsx';
import { Pager, usePagedQuery } from '../ui/paging.tsx';
import { TutorPicker } from '../ui/pickers.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { DateField } from './DateField.tsx';
import { isDate } from './dates.ts';
import { LessonRow } from './LessonRow.tsx';

const PAGE_SIZE = 100;

function Day({ date, lessons }: { date: string; lessons: AdminLesson[] }): ReactElement {
  const time = useSchoolTime();
  const cancelled = lessons.filter(({ isCancelled }) => isCancelled).length;
  return (
    <Panel
      flush
      title={time.day(date)}
      subtitle={plural(lessons.length, 'lesson') + (cancelled > 0 ? `, ${cancelled} cancelled` : '')}
      actions={date === time.isoDate() && <StatusBadge tone="good">Today</StatusBadge>}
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
  const time = useSchoolTime();
  const [search, setSearch] = useSearchParams();
  const [isClosing, setClosing] = useState(false);
  // What the date field holds, which is no date while it is being typed.
  const [draft, setDraft] = useState<string>();
  const [typed, tutorId] = [search.get('date'), search.get('tutorId') || undefined];
  const date = isDate(typed) ? typed : time.isoDate();
  // On a phone, today's lessons should need no scrolling.
  const usualView = useMediaQuery('(max-width: 599px)', { noSsr: true }) ? 'day' : 'week';
  const view = (search.get('view') ?? usualView) === 'day' ? 'day' : 'week';
  const [from, days] = view === 'day' ? [date, 1] : [mondayOf(date), 7];
  const to = addDays(from, days - 1);
  const { query: lessons, pager } = usePagedQuery(['lessons', from, to, tutorId], PAGE_SIZE, (page) =>
    call(api.GET('/api/admin/lessons', { params: { query: { from, to, tutorId, ...page } } })),
  );
  const show = (changes: Record<string, string>): void => {
    setSearch({ ...Object.fromEntries(search), ...changes }, { replace: true });
  };

  return (
    <>
      <PageHeader
        title="Lessons"
        subtitle={`Take attendance, or change a single lesson. All in ${time.zoneName}.`}
        actions={
          <Button variant="outlined" startIcon={<CalendarOff size={17} />} onClick={() => setClosing(true)}>
            Close the school
          </Button>
        }
      />
      <Row sx={{ mb: 2, gap: 1.5 }}>
        <Row sx={{ gap: 0.5, flex: '1 1 320px', flexWrap: 'nowrap' }}>
          <IconButton aria-label={`Previous ${view}`} onClick={() => show({ date: addDays(date, -days) })}>
            <ChevronLeft size={20} />
          </IconButton>
          <IconButton aria-label={`Next ${view}`} onClick={() => show({ date: addDays(date, days) })}>
            <ChevronRight size={20} />
          </IconButton>
          <Typography aria-live="polite" sx={{ fontWeight: 600 }}>
            {view === 'week' && `${time.date(from).replace(/ \d{4}$/, '')} – `}
            {time.date(to)}
          </Typography>
          <Button onClick={() => show({ date: time.isoDate() })}>Today</Button>
        </Row>
        <ToggleButtonGroup
          exclusive
          size="small"
          color="primary"
          aria-label="Show"
          value={view}
          onChange={(_, chosen: string | null) => chosen && show({ view: chosen })}
          sx={{ bgcolor: 'background.paper', '& button': { px: 2 } }}
        >
          <ToggleButton value="day">Day</ToggleButton>
          <ToggleButton value="week">Week</ToggleButton>
        </ToggleButtonGroup>
        <DateField
          label="Go to"
          value={draft ?? date}
          onChange={(text) => {
            setDraft(text);
            if (isDate(text)) show({ date: text });
          }}
          onBlur={() => setDraft(undefined)}
          sx={{ flex: '1 1 150px', maxWidth: { sm: 170 } }}
        />
        <TutorPicker
          empty="All tutors"
          value={tutorId}
          onChange={(chosen) => show({ tutorId: chosen })}
          sx={{ flex: '1 1 160px', maxWidth: { sm: 200 } }}
        />
      </Row>
      <Loaded query={lessons} failure="Failed to load lessons">
        {({ items }) => (
          <Stack spacing={2}>
            {items.length === 0 && (
              <Card>
                <EmptyState
                  icon={CalendarCheck}
                  title={view === 'day' ? 'No lessons on this day' : 'No lessons this week'}
                >
                  Lessons come from your classes. A class without a last date shows its next 12 weeks.
                </EmptyState>
              </Card>
            )}
            {[...new Set(items.map((lesson) => lesson.date))].map((day) => (
              <Day key={day} date={day} lessons={items.filter((lesson) => lesson.date === day)} />
            ))}
            <Pager {...pager} />
          </Stack>
        )}
      </Loaded>
      {isClosing && <ClosureDialog date={date} onClose={() => setClosing(false)} />}
    </>
  );
}
