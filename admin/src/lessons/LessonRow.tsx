import type { AdminLesson } from '@contract/lessons.ts';
import { Box, Button, Link as TextLink, Menu, MenuItem, Typography } from '@mui/material';
import { ChevronDown, ClipboardCheck } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import { Link } from 'react-router';
import { plural, useSchoolTime } from '../ui/format.ts';
import { Detail, Line, Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { AttendanceDialog } from './AttendanceDialog.tsx';
import { courseLabel } from './labels.ts';
import { CancelLesson, ChangeTutor, MoveLesson, RestoreLesson, type LessonDialogProps } from './LessonDialogs.tsx';

interface LessonAction {
  label: string;
  Dialog: ComponentType<LessonDialogProps>;
}

const ATTENDANCE: LessonAction = { label: 'Attendance', Dialog: AttendanceDialog };

function changesFor({ isCancelled, hasBegun, isClassActive }: AdminLesson): LessonAction[] {
  const canMove = isClassActive && (isCancelled || !hasBegun);
  return [
    ...(canMove ? [{ label: 'Move to another time', Dialog: MoveLesson }] : []),
    { label: 'Change the tutor', Dialog: ChangeTutor },
    isCancelled ? { label: 'Restore lesson', Dialog: RestoreLesson } : { label: 'Cancel lesson', Dialog: CancelLesson },
  ];
}

function Badges({ lesson }: { lesson: AdminLesson }): ReactElement {
  const { isCancelled, movedFrom, isMakeUp, hasSubstitute, marked, attended, learners, hasBegun } = lesson;
  const time = useSchoolTime();
  if (isCancelled) return <StatusBadge tone="bad">{lesson.closureId ? 'Closed' : 'Cancelled'}</StatusBadge>;
  return (
    <>
      {isMakeUp && <StatusBadge tone="info">Make-up</StatusBadge>}
      {movedFrom && <StatusBadge tone="warning">Moved from {time.day(movedFrom)}</StatusBadge>}
      {hasSubstitute && <StatusBadge tone="warning">Substitute</StatusBadge>}
      {hasBegun && marked > 0 && (
        <StatusBadge tone={marked === learners ? 'good' : 'neutral'}>
          {attended} of {learners} came
        </StatusBadge>
      )}
    </>
  );
}

/** In a day's agenda a lesson is named by its class; within a class, by its date. */
export function LessonRow({ lesson, namedBy }: { lesson: AdminLesson; namedBy: 'class' | 'date' }): ReactElement {
  const time = useSchoolTime();
  const [menuAnchor, setMenuAnchor] = useState<HTMLElement>();
  const [action, setAction] = useState<LessonAction>();
  const name = namedBy === 'class' ? courseLabel(lesson) : `${time.day(lesson.date)} ${lesson.date.slice(0, 4)}`;
  const facts = [lesson.closureName, lesson.tutorName ?? 'No tutor', plural(lesson.learners, 'learner'), lesson.note];
  const struck = lesson.isCancelled && { color: 'text.secondary', textDecoration: 'line-through' };

  const buttons = (
    <>
      {!lesson.isCancelled && lesson.learners > 0 && (
        <Button
          variant={lesson.hasBegun && lesson.marked < lesson.learners ? 'outlined' : 'text'}
          startIcon={<ClipboardCheck size={16} />}
          onClick={() => setAction(ATTENDANCE)}
        >
          {ATTENDANCE.label}
        </Button>
      )}
      <Button
        color="secondary"
        aria-haspopup="menu"
        endIcon={<ChevronDown size={16} />}
        onClick={(event) => setMenuAnchor(event.currentTarget)}
      >
        Change
      </Button>
    </>
  );

  return (
    <Line actions={buttons}>
      <Box sx={{ display: 'flex', gap: 1.5 }}>
        <Box sx={{ flex: 'none', width: '5.4em', whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}>
          <Typography sx={{ fontWeight: 600, ...struck }}>{lesson.time}</Typography>
          <Detail parts={[`${lesson.lessonMinutes} min`]} />
        </Box>
        <Box sx={{ minWidth: 0 }}>
          <Row sx={{ rowGap: 0.25 }}>
            <Typography sx={{ fontWeight: 600, minWidth: 0 }}>
              {namedBy === 'class' ? (
                <TextLink component={Link} to={`/class/${lesson.classId}`}>
                  {name}
                </TextLink>
              ) : (
                name
              )}
            </Typography>
            <Badges lesson={lesson} />
          </Row>
          <Detail parts={facts} />
        </Box>
      </Box>
      {menuAnchor && (
        <Menu open anchorEl={menuAnchor} onClose={() => setMenuAnchor(undefined)}>
          {changesFor(lesson).map((change) => (
            <MenuItem
              key={change.label}
              onClick={() => {
                setMenuAnchor(undefined);
                setAction(change);
              }}
            >
              {change.label}
            </MenuItem>
          ))}
        </Menu>
      )}
      {action && <action.Dialog lesson={lesson} onClose={() => setAction(undefined)} />}
    </Line>
  );
}
