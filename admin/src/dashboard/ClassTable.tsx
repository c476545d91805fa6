import type { AdminClass } from '@contract/classes.ts';
import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { Link } from 'react-router';
import { can } from '../api/auth-provider.ts';
import { isLive } from '../classes/class-details.ts';
import { common } from '../i18n/common.ts';
import { classTypeName, trackName, VISIBILITY_NAMES } from '../i18n/names.ts';
import { slotName } from '../i18n/time.ts';
import { classDates, classLabel, classTitle, usePlaceName, useSchoolTime } from '../ui/format.ts';
import { TABLE } from '../ui/ListResults.tsx';
import { Detail, Line, Lines, Row, type ItemProps } from '../ui/page.tsx';
import { SeatBar } from '../ui/SeatBar.tsx';
import { ClassStatusBadge } from '../ui/StatusBadge.tsx';
import { t } from './texts.ts';

const Column = DataTable.Col<AdminClass>;

function kindOf({ name, track, visibility, ...weekly }: AdminClass): ItemProps['parts'] {
  return [
    name && classTypeName(weekly.classTypeName),
    trackName(track),
    visibility !== 'public' && VISIBILITY_NAMES[visibility],
  ];
}

function Enrollment(weekly: AdminClass): ReactElement {
  const { currentEnrollment, totalSpots, fillRate, openOffers, waitlistCount } = weekly;
  return (
    <Box sx={{ minWidth: 130, flex: 1 }}>
      <Row sx={{ justifyContent: 'space-between', mb: 0.25 }}>
        {currentEnrollment}/{totalSpots}
        <Detail
          parts={[
            openOffers > 0 && t.offered(openOffers),
            waitlistCount > 0 && t.waiting(waitlistCount),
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
      <Button size="small" component={Link} to={`/class/${weekly.id}`} aria-label={`${common.view} ${label}`}>
        {common.view}
      </Button>
      {isLive(weekly) && can('edit', 'classes') && (
        <Button size="small" component={Link} to={`/edit-class/${weekly.id}`} aria-label={`${common.edit} ${label}`}>
          {common.edit}
        </Button>
      )}
    </Box>
  );
}

export function ClassTable(): ReactElement {
  const { date, zoneName } = useSchoolTime();
  const placeName = usePlaceName();
  return (
    <DataTable<AdminClass> rowClick={false} bulkActionButtons={false} sx={{ ...TABLE, '& td, & th': { px: 1.25 } }}>
      <Column
        source="classTypeName"
        label={common.class}
        render={(weekly) => (
          <>
            <Box sx={{ fontWeight: 600 }}>{classTitle(weekly)}</Box>
            <Detail parts={kindOf(weekly)} />
          </>
        )}
      />
      <Column
        source="schedule"
        label={t.schedule(zoneName)}
        render={(weekly) => (
          <>
            {slotName(weekly)}
            <Detail parts={[weekly.tutorName ?? common.noTutor, placeName(weekly)]} />
            <Detail parts={[classDates(weekly)]} />
          </>
        )}
      />
      <Column label={t.enrollment} render={(weekly) => <Enrollment {...weekly} />} />
      <Column label={common.status} render={({ status }) => <ClassStatusBadge status={status} />} />
      <Column
        source="createdAt"
        label={t.created}
        sx={{ whiteSpace: 'nowrap' }}
        render={({ createdAt }) => date(createdAt)}
      />
      <Column label={common.actions} render={(weekly) => <Links {...weekly} />} />
    </DataTable>
  );
}

export function ClassCards({ classes }: { classes: AdminClass[] }): ReactElement {
  const placeName = usePlaceName();
  return (
    <Lines>
      {classes.map((weekly) => (
        <Line key={weekly.id}>
          <Row sx={{ justifyContent: 'space-between' }}>
            <strong>{slotName(weekly)}</strong>
            <ClassStatusBadge status={weekly.status} />
          </Row>
          {classTitle(weekly)}
          <Detail
            parts={[...kindOf(weekly), weekly.tutorName ?? common.noTutor, placeName(weekly), classDates(weekly)]}
          />
          <Row sx={{ mt: 0.75, gap: 2 }}>
            <Enrollment {...weekly} />
            <Links {...weekly} />
          </Row>
        </Line>
      ))}
    </Lines>
  );
}
