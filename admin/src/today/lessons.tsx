import type { AdminLesson } from '@contract/lessons.ts';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { LessonRow } from '../lessons/LessonRow.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { t } from './texts.ts';
import { ListPanel } from '../ui/ListPanel.tsx';

const lineOf = (lesson: AdminLesson): ReactElement => <LessonRow lesson={lesson} namedBy="class" />;

export function NowAndNext(): ReactElement {
  const { day, isoDate } = useSchoolTime();
  function headingOf({ hasBegun, date }: AdminLesson): string {
    if (hasBegun) return t.now;
    return date === isoDate() ? t.laterToday : t.nextDay(day(date));
  }
  const all = (
    <Button size="small" component={Link} to="/lessons">
      {t.allLessons}
    </Button>
  );
  return (
    <ListPanel
      resource="today/lessons"
      perPage={10}
      title={t.lessons}
      actions={all}
      empty={t.noLessons}
      headingOf={headingOf}
    >
      {lineOf}
    </ListPanel>
  );
}

export function Registers(): ReactElement {
  const { day } = useSchoolTime();
  return (
    <ListPanel<AdminLesson>
      resource="today/registers"
      title={t.registers}
      empty={t.noRegisters}
      headingOf={({ date }) => day(date)}
    >
      {lineOf}
    </ListPanel>
  );
}
