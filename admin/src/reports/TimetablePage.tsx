import type { AdminClass } from '@contract/classes.ts';
import type { TutorWeek } from '@contract/reports.ts';
import { DAYS } from '@contract/week.ts';
import { Box, ButtonBase, Card, Link as Anchor, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { CalendarRange } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { common } from '../i18n/common.ts';
import { CLASS_STATUS_NAMES, classTypeName, DAY_NAMES, trackName } from '../i18n/names.ts';
import { timeName } from '../i18n/time.ts';
import { classDates, useSchoolTime } from '../ui/format.ts';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { Detail, PageHeader, Row } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { CLASS_TONES, ClassStatusBadge } from '../ui/StatusBadge.tsx';
import { TONES } from '../ui/tokens.ts';
import { Scroller } from './Scroller.tsx';
import { t } from './texts.ts';

const BLOCK = { display: 'block', p: 0.75, borderLeft: 3, borderRadius: '6px', fontSize: '0.76rem', lineHeight: 1.3 };
const PINNED = { position: 'sticky', left: 0, zIndex: 1, width: { xs: 104, md: 144 }, bgcolor: 'background.paper' };

function ClassBlock(weekly: AdminClass): ReactElement {
  const { id, time, track, currentEnrollment, totalSpots, status } = weekly;
  return (
    <ButtonBase
      component={Link}
      to={`/class/${id}`}
      title={trackName(track)}
      sx={{ ...BLOCK, ...TONES[CLASS_TONES[status]] }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', columnGap: 0.5 }}>
        <strong>{timeName(time)}</strong>
        {currentEnrollment}/{totalSpots}
      </Box>
      {classTypeName(weekly.classTypeName)}
      <div>{status === 'pending' && CLASS_STATUS_NAMES.pending}</div>
      {classDates(weekly)}
    </ButtonBase>
  );
}

function TutorRow({ tutorId, tutorName, load, maxClasses, classes }: TutorWeek): ReactElement {
  return (
    <TableRow sx={{ verticalAlign: 'top', '&:last-child > *': { borderBottom: 0 } }}>
      <TableCell component="th" scope="row" sx={{ ...PINNED, fontWeight: 600 }}>
        {tutorId ? (
          <Anchor component={Link} to={`/tutors/${tutorId}`}>
            {tutorName}
          </Anchor>
        ) : (
          common.noTutor
        )}
        <Detail parts={[maxClasses === null ? common.classes(load) : t.load(load, maxClasses)]} />
      </TableCell>
      {DAYS.map((day) => (
        <TableCell key={day} sx={{ p: 0.5, borderLeft: 1, borderLeftColor: 'divider' }}>
          <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 0.5 }}>
            {classes
              .filter((weekly) => weekly.day === day)
              .map((weekly) => (
                <ClassBlock key={weekly.id} {...weekly} />
              ))}
          </Box>
        </TableCell>
      ))}
    </TableRow>
  );
}

function Week({ tutors }: { tutors: TutorWeek[] }): ReactElement {
  return (
    <Scroller label={t.byTutor}>
      <Table size="small" sx={{ tableLayout: 'fixed', minWidth: 900 }}>
        <TableHead>
          <TableRow>
            <TableCell sx={PINNED}>{common.tutor}</TableCell>
            {DAYS.map((day) => (
              <TableCell key={day} sx={{ px: 1.25 }}>
                {DAY_NAMES[day]}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {tutors.map((tutor) => (
            <TutorRow key={tutor.id} {...tutor} />
          ))}
        </TableBody>
      </Table>
    </Scroller>
  );
}

export default function TimetablePage(): ReactElement {
  return (
    <List resource="timetable">
      <PageHeader title={t.timetable} subtitle={t.usualWeek(useSchoolTime().zoneName)} />
      <FilterBar searches={t.tutorName} />
      <Card>
        <ListResults<TutorWeek>
          failure={t.timetableFailed}
          noMatch={t.noSuchTutor}
          empty={<EmptyState title={t.noTutors} icon={CalendarRange} />}
        >
          {(tutors) => <Week tutors={tutors} />}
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
