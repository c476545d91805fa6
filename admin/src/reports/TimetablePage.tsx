import type { AdminClass } from '@contract/classes.ts';
import type { RoomWeek, TutorWeek } from '@contract/reports.ts';
import { DAYS, inWeekOrder, slotOf, weekdayOf } from '@contract/week.ts';
import {
  ToggleButton,
  ToggleButtonGroup,
  Box,
  ButtonBase,
  Card,
  Link as Anchor,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
} from '@mui/material';
import { CalendarRange } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMatch, Link } from 'react-router';
import { useHasRooms } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { CLASS_STATUS_NAMES, DAY_NAMES, trackName } from '../i18n/names.ts';
import { minuteName } from '../i18n/time.ts';
import { classDates, classTitle, useSchoolTime } from '../ui/format.ts';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { Detail, Item, PageHeader, Row } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { CLASS_TONES, ClassStatusBadge } from '../ui/StatusBadge.tsx';
import { TONES } from '../ui/tokens.ts';
import { Scroller } from './Scroller.tsx';
import { t } from './texts.ts';

const BLOCK = { display: 'block', p: 0.75, borderLeft: 3, borderRadius: '6px', fontSize: '0.76rem', lineHeight: 1.3 };
const PINNED = { position: 'sticky', left: 0, zIndex: 1, width: { xs: 104, md: 144 }, bgcolor: 'background.paper' };

type WeekRow = TutorWeek | RoomWeek;

function ClassBlock({
  weekly,
  startMinute,
  other,
}: {
  weekly: AdminClass;
  startMinute: number;
  other: string | null;
}): ReactElement {
  const { id, track, currentEnrollment, totalSpots, status } = weekly;
  return (
    <ButtonBase
      component={Link}
      to={`/class/${id}`}
      title={trackName(track)}
      sx={{ ...BLOCK, ...TONES[CLASS_TONES[status]] }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', columnGap: 0.5 }}>
        <strong>{minuteName(startMinute)}</strong>
        {currentEnrollment}/{totalSpots}
      </Box>
      {classTitle(weekly)}
      <div>{other}</div>
      <div>{status === 'pending' && CLASS_STATUS_NAMES.pending}</div>
      {classDates(weekly)}
    </ButtonBase>
  );
}

function TutorHeading({ tutorId, tutorName, load, maxClasses }: TutorWeek): ReactElement {
  return (
    <>
      {tutorId ? (
        <Anchor component={Link} to={`/tutors/${tutorId}`}>
          {tutorName}
        </Anchor>
      ) : (
        common.noTutor
      )}
      <Detail parts={[maxClasses === null ? common.classes(load) : t.load(load, maxClasses)]} />
    </>
  );
}

function Days({ row }: { row: WeekRow }): ReactElement {
  const isRoom = 'roomId' in row;
  const byTerm = [...row.classes].sort((one, other) => (one.firstDate ?? '').localeCompare(other.firstDate ?? ''));
  const meetings = inWeekOrder(
    byTerm.flatMap((weekly) => weekly.meetings.map((meeting) => ({ ...slotOf(meeting), weekly }))),
  );
  return (
    <TableRow sx={{ verticalAlign: 'top', '&:last-child > *': { borderBottom: 0 } }}>
      <TableCell component="th" scope="row" sx={{ ...PINNED, fontWeight: 600 }}>
        {isRoom ? (
          <Item title={row.roomName ?? common.online} parts={[common.classes(row.classes.length)]} />
        ) : (
          <TutorHeading {...row} />
        )}
      </TableCell>
      {DAYS.map((day) => (
        <TableCell key={day} sx={{ p: 0.5, borderLeft: 1, borderLeftColor: 'divider' }}>
          <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 0.5 }}>
            {meetings
              .filter(({ weekday }) => weekday === weekdayOf(day))
              .map(({ weekly, startMinute }) => (
                <ClassBlock
                  key={`${weekly.id} ${startMinute}`}
                  {...{ weekly, startMinute }}
                  other={isRoom ? weekly.tutorName : weekly.roomName}
                />
              ))}
          </Box>
        </TableCell>
      ))}
    </TableRow>
  );
}

const VIEWS = {
  tutors: {
    resource: 'timetable',
    heading: common.tutor,
    label: t.byTutor,
    lead: t.usualWeek,
    searches: t.tutorName,
    noMatch: t.noSuchTutor,
  },
  rooms: {
    resource: 'timetable/rooms',
    heading: common.room,
    label: t.byRoom,
    lead: t.usualRoomWeek,
    searches: t.roomName,
    noMatch: t.noSuchRoom,
  },
};
type View = (typeof VIEWS)[keyof typeof VIEWS];

function Week({ rows, view }: { rows: WeekRow[]; view: View }): ReactElement {
  return (
    <Scroller label={view.label}>
      <Table size="small" sx={{ tableLayout: 'fixed', minWidth: 900 }}>
        <TableHead>
          <TableRow>
            <TableCell sx={PINNED}>{view.heading}</TableCell>
            {DAYS.map((day) => (
              <TableCell key={day} sx={{ px: 1.25 }}>
                {DAY_NAMES[day]}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row) => (
            <Days key={row.id} row={row} />
          ))}
        </TableBody>
      </Table>
    </Scroller>
  );
}

export default function TimetablePage(): ReactElement {
  const view = useMatch('/timetable/rooms') ? VIEWS.rooms : VIEWS.tutors;
  const views = useHasRooms() && (
    <ToggleButtonGroup size="small" color="primary" value={view.resource} sx={{ bgcolor: 'background.paper' }}>
      {Object.values(VIEWS).map(({ resource, heading }) => (
        <ToggleButton key={resource} value={resource} component={Link} to={`/${resource}`} sx={{ px: 2 }}>
          {heading}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
  return (
    <List key={view.resource} resource={view.resource}>
      <PageHeader title={t.timetable} subtitle={view.lead(useSchoolTime().zoneName)} actions={views} />
      <FilterBar searches={view.searches} />
      <Card>
        <ListResults<WeekRow>
          failure={t.timetableFailed}
          noMatch={view.noMatch}
          empty={<EmptyState title={t.noTutors} icon={CalendarRange} />}
        >
          {(rows) => <Week rows={rows} view={view} />}
        </ListResults>
      </Card>
      <Row sx={{ mt: 1.5 }}>
        {(['active', 'full', 'pending'] as const).map((status) => (
          <ClassStatusBadge key={status} status={status} />
        ))}
      </Row>
    </List>
  );
}
