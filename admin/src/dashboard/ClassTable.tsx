import type { AdminClass } from '@contract/classes.ts';
import { trackLabel } from '@contract/tracks.ts';
import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { Link } from 'react-router';
import { isLive } from '../classes/class-details.ts';
import { classLabel, useSchoolTime } from '../ui/format.ts';
import { Detail, Line, Lines, Row } from '../ui/page.tsx';
import { SeatBar } from '../ui/SeatBar.tsx';
import { ClassStatusBadge } from '../ui/StatusBadge.tsx';

const Column = DataTable.Col<AdminClass>;

function Enrollment(weekly: AdminClass): ReactElement {
  const { currentEnrollment, totalSpots, fillRate, openOffers, waitlistCount } = weekly;
  return (
    <Box sx={{ minWidth: 130, flex: 1 }}>
      <Row sx={{ justifyContent: 'space-between', mb: 0.25 }}>
        {currentEnrollment}/{totalSpots}
        <Detail
          parts={[
            openOffers > 0 && `${openOffers} offered`,
            waitlistCount > 0 && `${waitlistCount} waiting`,
            `${fillRate}%`,
          ]}
        />
      </Row>
      <SeatBar {...weekly} />
    </Box>
  );
}

function Links(weekly: AdminClass): ReactElement {
  const label = classLabel(weekly);
  return (
    <Box sx={{ display: 'flex' }}>
      <Button size="small" component={Link} to={`/class/${weekly.id}`} aria-label={`View ${label}`}>
        View
      </Button>
      {isLive(weekly) && (
        <Button size="small" component={Link} to={`/edit-class/${weekly.id}`} aria-label={`Edit ${label}`}>
          Edit
        </Button>
      )}
    </Box>
  );
}

export function ClassTable(): ReactElement {
  const { date, zoneName } = useSchoolTime();
  return (
    <DataTable<AdminClass>
      rowClick={false}
      sx={{
        '& tr > :first-of-type': { pl: 2.5 },
        '& tbody tr:last-of-type td': { border: 0 },
        '& td, & th': { px: 1.25 },
      }}
    >
      <Column
        source="classTypeName"
        label="Class"
        render={({ classTypeName, track }) => (
          <>
            <Box sx={{ fontWeight: 600 }}>{classTypeName}</Box>
            <Detail parts={[trackLabel(track)]} />
          </>
        )}
      />
      <Column
        source="schedule"
        label={`Schedule (${zoneName})`}
        render={({ day, time, tutorName }) => (
          <>
            {day} {time}
            <Detail parts={[tutorName ?? 'No tutor']} />
          </>
        )}
      />
      <Column label="Enrollment" render={(weekly) => <Enrollment {...weekly} />} />
      <Column label="Status" render={({ status }) => <ClassStatusBadge status={status} />} />
      <Column
        source="createdAt"
        label="Created"
        sx={{ whiteSpace: 'nowrap' }}
        render={({ createdAt }) => date(createdAt)}
      />
      <Column label="Actions" render={(weekly) => <Links {...weekly} />} />
    </DataTable>
  );
}

export function ClassCards({ classes }: { classes: AdminClass[] }): ReactElement {
  return (
    <Lines>
      {classes.map((weekly) => (
        <Line key={weekly.id}>
          <Row sx={{ justifyContent: 'space-between' }}>
            <strong>
              {weekly.day} {weekly.time}
            </strong>
            <ClassStatusBadge status={weekly.status} />
          </Row>
          {weekly.classTypeName}
          <Detail parts={[trackLabel(weekly.track), weekly.tutorName ?? 'No tutor']} />
          <Row sx={{ mt: 0.75, gap: 2 }}>
            <Enrollment {...weekly} />
            <Links {...weekly} />
          </Row>
        </Line>
      ))}
    </Lines>
  );
}
