import type { AdminClass } from '@contract/classes.ts';
import type { TutorWeek } from '@contract/reports.ts';
import { trackLabel } from '@contract/tracks.ts';
import { DAYS } from '@contract/week.ts';
import { Box, ButtonBase, Card, Link as Anchor, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { CalendarRange } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { TextEntry } from '../ui/fields.tsx';
import { plural, useSchoolTime } from '../ui/format.ts';
import { Detail, PageHeader, Row } from '../ui/page.tsx';
import { Pager, usePagedQuery } from '../ui/paging.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { CLASS_TONES, ClassStatusBadge } from '../ui/StatusBadge.tsx';
import { TONES } from '../ui/tokens.ts';
import { useDebounced } from '../ui/useDebounced.ts';
import { Scroller } from './Scroller.tsx';

const BLOCK = { display: 'block', p: 0.75, borderLeft: 3, borderRadius: '6px', fontSize: '0.76rem', lineHeight: 1.3 };
const PINNED = { position: 'sticky', left: 0, zIndex: 1, width: { xs: 104, md: 144 }, bgcolor: 'background.paper' };

function ClassBlock(weekly: AdminClass): ReactElement {
  const { id, time, classTypeName, track, currentEnrollment, totalSpots, status, firstDate } = weekly;
  const { date, isoDate } = useSchoolTime();
  return (
    <ButtonBase
      component={Link}
      to={`/class/${id}`}
      title={trackLabel(track)}
      sx={{ ...BLOCK, ...TONES[CLASS_TONES[status]] }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', columnGap: 0.5 }}>
        <strong>{time}</strong>
        {currentEnrollment}/{totalSpots}
      </Box>
      {classTypeName}
      {status === 'pending' && ' (pending)'}
      {firstDate && firstDate > isoDate() && <div>from {date(firstDate)}</div>}
    </ButtonBase>
  );
}

function TutorRow({ tutorId, tutorName, maxClasses, classes }: TutorWeek): ReactElement {
  const load = maxClasses === null ? '' : `${classes.length} of `;
  return (
    <TableRow sx={{ verticalAlign: 'top', '&:last-child > *': { borderBottom: 0 } }}>
      <TableCell component="th" scope="row" sx={{ ...PINNED, fontWeight: 600 }}>
        {tutorId ? (
          <Anchor component={Link} to={`/tutors/${tutorId}`}>
            {tutorName}
          </Anchor>
        ) : (
          'No tutor'
        )}
        <Detail parts={[load + plural(maxClasses ?? classes.length, 'class', 'classes')]} />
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
    <Scroller label="Weekly classes by tutor">
      <Table size="small" sx={{ tableLayout: 'fixed', minWidth: 900 }}>
        <TableHead>
          <TableRow>
            <TableCell sx={PINNED}>Tutor</TableCell>
            {DAYS.map((day) => (
              <TableCell key={day} sx={{ px: 1.25 }}>
                {day}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {tutors.map((tutor) => (
            <TutorRow key={tutor.tutorId} {...tutor} />
          ))}
        </TableBody>
      </Table>
    </Scroller>
  );
}

export default function TimetablePage(): ReactElement {
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed);
  const { query, pager } = usePagedQuery(['timetable', q], 25, (page) =>
    call(api.GET('/api/admin/timetable', { params: { query: { q, ...page } } })),
  );
  return (
    <>
      <PageHeader
        title="Timetable"
        subtitle={`Each tutor's usual week, in ${useSchoolTime().zoneName}`}
        actions={<TextEntry type="search" label="Find a tutor" value={typed} onChange={setTyped} />}
      />
      <Card>
        <Loaded query={query} failure="Failed to load the timetable">
          {({ items }) =>
            items.length > 0 ? (
              <Week tutors={items} />
            ) : (
              <EmptyState title={q ? 'No tutor has that name' : 'No tutors or classes yet'} icon={CalendarRange} />
            )
          }
        </Loaded>
        <Pager {...pager} />
      </Card>
      {Boolean(query.data?.total) && (
        <Row sx={{ mt: 1.5 }}>
          {(['active', 'full', 'pending'] as const).map((status) => (
            <ClassStatusBadge key={status} status={status} />
          ))}
        </Row>
      )}
    </>
  );
}
