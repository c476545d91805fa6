import { gridOf, halfHoursOf } from '@contract/marks.ts';
import type { Demand } from '@contract/reports.ts';
import { timeLabel } from '@contract/week.ts';
import { Box, Button, ButtonBase, Card, Stack } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { can } from '../api/auth-provider.ts';
import { api, call } from '../api/client.ts';
import { useSchool } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { classTypeName, DAY_NAMES, SHORT_DAY_NAMES, trackName } from '../i18n/names.ts';
import { minuteName, timeName } from '../i18n/time.ts';
import { useSchoolTime } from '../ui/format.ts';
import { ListResults } from '../ui/ListResults.tsx';
import { Detail, PageHeader, Panel } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { TONES } from '../ui/tokens.ts';
import { HeatCell, HeatTable } from './heat.tsx';
import { Scroller } from './Scroller.tsx';
import { t } from './texts.ts';

function nameOf(group: Demand): string {
  const [course, level] = [classTypeName(group.classTypeName), trackName(group.track)];
  return level.startsWith(course) ? level : `${course} - ${level}`;
}

const GROUP = {
  display: 'block',
  width: '100%',
  px: 1,
  py: 0.5,
  borderRadius: '6px',
  textAlign: 'left',
  typography: 'body2',
  fontWeight: 600,
  color: 'primary.main',
  '&:hover': { bgcolor: 'action.hover' },
  '&[aria-pressed=true]': TONES.good,
};

function Times({ group, onClear }: { group?: Demand; onClear: () => void }): ReactElement {
  const query = { classTypeId: group?.classTypeId, track: group?.track };
  const grid = gridOf(useSchool());
  const halfHours = halfHoursOf(grid);
  const times = useQuery({
    queryKey: ['demand', 'heatmap', query],
    queryFn: () => call(api.GET('/api/admin/demand/heatmap', { params: { query } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel
      title={t.freeTimes}
      subtitle={t.inZone(group ? nameOf(group) : t.everyCourse, useSchoolTime().zoneName)}
      actions={group && <Button onClick={onClear}>{t.showAll}</Button>}
    >
      <Loaded query={times} failure={t.timesFailed}>
        {({ heatmap }) => (
          <Scroller label={t.byHalfHour}>
            <HeatTable minWidth={800}>
              <thead>
                <tr>
                  <th style={{ width: 40 }}>{common.day}</th>
                  {halfHours
                    .filter((minute, index) => minute % 60 === 0 || index === 0)
                    .map((minute) => (
                      <th
                        key={minute}
                        scope="col"
                        colSpan={minute % 60 === 0 && minute < grid.lastMinute ? 2 : 1}
                        style={{ textAlign: 'left', whiteSpace: 'nowrap', fontSize: '0.7rem' }}
                      >
                        {minute % 60 === 0 ? t.hour(minuteName(minute).replace(':00', '')) : ':30'}
                      </th>
                    ))}
                </tr>
              </thead>
              <tbody>
                {grid.days.map((day) => (
                  <tr key={day}>
                    <th scope="row">{SHORT_DAY_NAMES[day]}</th>
                    {halfHours.map(timeLabel).map((time) => (
                      <HeatCell
                        key={time}
                        count={heatmap[`${day}-${time}`]}
                        title={t.dayAt(DAY_NAMES[day], timeName(time))}
                      />
                    ))}
                  </tr>
                ))}
              </tbody>
            </HeatTable>
          </Scroller>
        )}
      </Loaded>
    </Panel>
  );
}

interface GroupsProps {
  groups: Demand[];
  chosen?: Demand;
  onChoose: (group: Demand) => void;
}

function Groups({ groups, chosen, onChoose }: GroupsProps): ReactElement {
  const { gridDays } = useSchool();
  return (
    <HeatTable minWidth={0}>
      <thead>
        <tr>
          <Box component="th" sx={{ width: '44%', pl: 1, textAlign: 'left' }}>
            {t.courseAndLevel}
          </Box>
          {gridDays.map((day) => (
            <th key={day} scope="col" style={{ fontSize: '0.7rem' }}>
              {SHORT_DAY_NAMES[day]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {groups.map((group) => (
          <tr key={group.id}>
            <th scope="row">
              <ButtonBase sx={GROUP} aria-pressed={group === chosen} onClick={() => onChoose(group)}>
                {nameOf(group)}
                <Detail parts={[t.waiting(group.waiting, group.minSize), t.longest(group.longestWaitDays)]} />
              </ButtonBase>
            </th>
            {gridDays.map((day) => (
              <HeatCell key={day} count={group.days[day]} />
            ))}
          </tr>
        ))}
      </tbody>
    </HeatTable>
  );
}

function Tables({ groups }: { groups: Demand[] }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const chosen = groups.find(({ id }) => id === search.get('group'));
  const choose = (group?: Demand): void => setSearch({ ...Object.fromEntries(search), group: group?.id ?? '' });
  return (
    <Stack spacing={2.5}>
      <Times group={chosen} onClear={() => choose()} />
      <Panel title={t.byCourse} subtitle={t.byCourseLead}>
        <Groups groups={groups} chosen={chosen} onChoose={choose} />
      </Panel>
    </Stack>
  );
}

export default function DemandPage(): ReactElement {
  const nearMisses = can('list', 'near-misses') && (
    <Button variant="outlined" component={Link} to="/near-misses">
      {t.seeNearMisses}
    </Button>
  );
  const nobody = (
    <Card>
      <EmptyState title={t.nobodyWaits} icon={Flame}>
        {t.demandStarts}
      </EmptyState>
    </Card>
  );
  return (
    <List resource="demand" perPage={8}>
      <PageHeader title={t.demand} subtitle={t.demandLead} actions={nearMisses} />
      <ListResults<Demand> failure={t.demandFailed} empty={nobody}>
        {(groups) => <Tables groups={groups} />}
      </ListResults>
    </List>
  );
}
