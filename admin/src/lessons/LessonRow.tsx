import type { AdminLesson } from '@contract/lessons.ts';
import { Box, Button, Link as TextLink, Menu, MenuItem, Typography } from '@mui/material';
import { ChevronDown, ClipboardCheck } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import { Link } from 'react-router';
import { useHasRooms } from '../api/queries.ts';
import { t as guests } from '../guests/texts.ts';
import { common } from '../i18n/common.ts';
import { timeName } from '../i18n/time.ts';
import { courseLabel, usePlaceName, useSchoolTime } from '../ui/format.ts';
import { Detail, Line, Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { AttendanceDialog } from './AttendanceDialog.tsx';
import {
  CancelLesson,
  ChangeRoom,
  ChangeTutor,
  MoveLesson,
  RestoreLesson,
  type LessonDialogProps,
} from './LessonDialogs.tsx';
import { NoteDialog } from './NoteDialog.tsx';
import { t } from './texts.ts';

interface LessonAction {
  label: string;
  Dialog: ComponentType<LessonDialogProps>;
}

const ATTENDANCE: LessonAction = { label: t.attendance, Dialog: AttendanceDialog };

function changesFor({ isCancelled, hasBegun, isClassActive }: AdminLesson, hasRooms: boolean): LessonAction[] {
  const canMove = isClassActive && (isCancelled || !hasBegun);
  return [
    ...(canMove ? [{ label: t.toAnotherTime, Dialog: MoveLesson }] : []),
    { label: t.toAnotherTutor, Dialog: ChangeTutor },
    ...(hasRooms ? [{ label: t.toAnotherRoom, Dialog: ChangeRoom }] : []),
    { label: guests.tutorNote, Dialog: NoteDialog },
    isCancelled ? { label: t.restore, Dialog: RestoreLesson } : { label: t.cancel, Dialog: CancelLesson },
  ];
}

function Badges({ lesson }: { lesson: AdminLesson }): ReactElement {
  const { isCancelled, movedFrom, isMakeUp, hasSubstitute, marked, attended, learners, hasBegun } = lesson;
  const time = useSchoolTime();
  if (isCancelled) return <StatusBadge tone="bad">{lesson.closureId ? t.closed : t.cancelled}</StatusBadge>;
  return (
    <>
      {isMakeUp && <StatusBadge tone="info">{t.makeUp}</StatusBadge>}
      {movedFrom && <StatusBadge tone="warning">{t.movedFrom(time.day(movedFrom))}</StatusBadge>}
      {hasSubstitute && <StatusBadge tone="warning">{t.substitute}</StatusBadge>}
      {lesson.hasOwnRoom && <StatusBadge tone="warning">{lesson.roomName ?? common.online}</StatusBadge>}
      {hasBegun && marked > 0 && (
        <StatusBadge tone={marked < learners ? 'neutral' : 'good'}>
          {t.came(attended, marked)}
          {marked < learners && ` · ${t.unmarked(learners - marked)}`}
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
  const name = namedBy === 'class' ? courseLabel(lesson) : time.fullDate(lesson.date);
  const hasRooms = useHasRooms();
  const place = usePlaceName()(lesson);
  const facts = [
    lesson.closureName,
    lesson.tutorName ?? common.noTutor,
    !lesson.hasOwnRoom && place,
    common.learners(lesson.learners),
    lesson.guests > 0 && guests.guests(lesson.guests),
    lesson.onLeave > 0 && guests.onLeave(lesson.onLeave),
    lesson.note,
  ];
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
        {t.change}
      </Button>
    </>
  );

  return (
    <Line actions={buttons}>
      <Box sx={{ display: 'flex', gap: 1.5 }}>
        <Box sx={{ flex: 'none', width: '5.6em', whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}>
          <Typography sx={{ fontWeight: 600, ...struck }}>{timeName(lesson.time)}</Typography>
          <Detail parts={[t.length(lesson.lessonMinutes)]} />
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
          {changesFor(lesson, hasRooms).map((change) => (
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
