import type { AdminClassDetails } from '@contract/classes.ts';
import { capitalise } from '@contract/tracks.ts';
import { Alert, Box, Link as Anchor, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useSchool } from '../../api/queries.ts';
import { common } from '../../i18n/common.ts';
import { classTypeName, DAY_NAMES, trackName, VISIBILITY_NAMES } from '../../i18n/names.ts';
import { slotName, timeName } from '../../i18n/time.ts';
import { usePlaceName, useSchoolTime } from '../../ui/format.ts';
import { usePriceName } from '../../ui/money.tsx';
import { Detail, Facts, Panel } from '../../ui/page.tsx';
import { SeatBar } from '../../ui/SeatBar.tsx';
import { ClassStatusBadge } from '../../ui/StatusBadge.tsx';
import { CANCEL_REASON_NAMES, t as classTexts, FACTS } from '../texts.ts';
import { t } from './texts.ts';

const DAY_MS = 86_400_000;

function classLink(id: string | null): ReactNode {
  return (
    id && (
      <Anchor component={Link} to={`/class/${id}`}>
        {common.view}
      </Anchor>
    )
  );
}

export function ClassInformation({ details }: { details: AdminClassDetails }): ReactElement {
  const { date } = useSchoolTime();
  const { tutorId, tutorName, firstDate, lastDate, meetingLink, cancelReason, meetings, visibility } = details;
  const [placeName, priceName] = [usePlaceName(), usePriceName()];
  const length = common.minutes(details.lessonMinutes);
  const page = `${useSchool().publicUrl}/classes/${details.id}`;
  return (
    <Panel title={t.information}>
      <Facts
        facts={{
          [FACTS.type]: capitalise(classTypeName(details.classTypeName)),
          [common.level]: trackName(details.track),
          ...(meetings.length > 1
            ? { [FACTS.schedule]: slotName(details), [FACTS.length]: length }
            : { [common.day]: DAY_NAMES[details.day], [common.time]: t.timeAndLength(timeName(details.time), length) }),
          [common.room]: placeName(details),
          [common.status]: <ClassStatusBadge status={details.status} />,
          [classTexts.reason]: cancelReason && (CANCEL_REASON_NAMES[cancelReason] ?? cancelReason),
          [common.tutor]: tutorId ? (
            <Anchor component={Link} to={`/tutors/${tutorId}`}>
              {tutorName}
            </Anchor>
          ) : (
            common.noTutor
          ),
          [FACTS.visibility]: visibility !== 'public' && VISIBILITY_NAMES[visibility],
          [FACTS.page]: visibility === 'unlisted' && <Anchor href={page}>{page}</Anchor>,
          [common.term]: details.termName,
          [FACTS.before]: classLink(details.followsId),
          [FACTS.after]: classLink(details.followedById),
          [FACTS.from]: firstDate && date(firstDate),
          [FACTS.until]: lastDate && date(lastDate),
          [FACTS.link]: meetingLink && (
            <Anchor href={meetingLink} target="_blank" rel="noreferrer">
              {meetingLink}
            </Anchor>
          ),
          [FACTS.price]: priceName(details.price),
          [FACTS.fee]: details.feeNote,
          [FACTS.created]: date(details.createdAt),
        }}
      />
    </Panel>
  );
}

export function ClassStatistics({ details }: { details: AdminClassDetails }): ReactElement {
  const { currentEnrollment, totalSpots, fillRate, spotsLeft, createdAt, endedAt, status, minSize } = details;
  const { date, isoDate } = useSchoolTime();
  const figures = {
    [t.enrollment]: `${currentEnrollment}/${totalSpots}`,
    [t.fillRate]: `${fillRate}%`,
    [t.spotsLeft]: spotsLeft,
    [t.daysActive]: Math.max(0, (Date.parse(isoDate(endedAt ?? undefined)) - Date.parse(isoDate(createdAt))) / DAY_MS),
  };
  return (
    <Panel title={t.statistics}>
      <Stack spacing={1.5}>
        <Box component="dl" sx={{ m: 0, display: 'flex', justifyContent: 'space-between', gap: 1 }}>
          {Object.entries(figures).map(([label, value]) => (
            <div key={label}>
              <Typography component="dt" variant="caption" sx={{ color: 'text.secondary' }}>
                {label}
              </Typography>
              <Typography component="dd" variant="h2" sx={{ fontSize: '1.6rem' }}>
                {value}
              </Typography>
            </div>
          ))}
        </Box>
        <SeatBar {...details} />
        {details.nextSpotOn && <Detail parts={[t.spotOpens(date(details.nextSpotOn))]} />}
        {status === 'pending' && (
          <Alert role="note" severity="warning">
            {t.accepted(currentEnrollment, minSize)}
          </Alert>
        )}
      </Stack>
    </Panel>
  );
}
