import type { Demand } from '@contract/reports.ts';
import { trackLabel } from '@contract/tracks.ts';
import { MARK_DAYS, TIMES } from '@contract/week.ts';
import { Box, Button, ButtonBase, Card, Stack } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Flame } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { plural, useSchoolTime } from '../ui/format.ts';
import { Detail, PageHeader, Panel } from '../ui/page.tsx';
import { Pager, usePagedQuery } from '../ui/paging.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { TONES } from '../ui/tokens.ts';
import { HeatCell, HeatTable } from './heat.tsx';
import { Scroller } from './Scroller.tsx';

const keyOf = ({ classTypeId, track }: Demand): string => classTypeId + track;

function nameOf({ classTypeName, track }: Demand): string {
  const level = trackLabel(track);
  return level.startsWith(classTypeName) ? level : `${classTypeName} - ${level}`;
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
  const times = useQuery({
    queryKey: ['demand', 'heatmap', query],
    queryFn: () => call(api.GET('/api/admin/demand/heatmap', { params: { query } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel
      title="Free times"
      subtitle={`${group ? nameOf(group) : 'Every course and level'}, in ${useSchoolTime().zoneName}`}
      actions={group && <Button onClick={onClear}>Show All</Button>}
    >
      <Loaded query={times} failure="Failed to load the free times">
        {({ heatmap }) => (
          <Scroller label="Waiting students by half hour">
            <HeatTable minWidth={800}>
              <thead>
                <tr>
                  <th style={{ width: 40 }}>Day</th>
                  {TIMES.filter((time) => time.includes(':00')).map((time) => (
                    <th
                      key={time}
                      scope="col"
                      colSpan={time === TIMES.at(-1) ? 1 : 2}
                      style={{ textAlign: 'left', whiteSpace: 'nowrap', fontSize: '0.7rem' }}
                    >
                      {time.replace(':00', '')}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {MARK_DAYS.map((day) => (
                  <tr key={day}>
                    <th scope="row">{day.slice(0, 3)}</th>
                    {TIMES.map((time) => (
                      <HeatCell key={time} count={heatmap[`${day}-${time}`]} title={`${day} at ${time}`} />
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
  return (
    <HeatTable minWidth={0}>
      <thead>
        <tr>
          <Box component="th" sx={{ width: '44%', pl: 1, textAlign: 'left' }}>
            Course and level
          </Box>
          {MARK_DAYS.map((day) => (
            <th key={day} scope="col" style={{ fontSize: '0.7rem' }}>
              {day.slice(0, 3)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {groups.map((group) => (
          <tr key={keyOf(group)}>
            <th scope="row">
              <ButtonBase
                sx={GROUP}
                aria-pressed={chosen !== undefined && keyOf(chosen) === keyOf(group)}
                onClick={() => onChoose(group)}
              >
                {nameOf(group)}
                <Detail
                  parts={[
                    `${group.waiting} waiting, ${group.minSize} make a class`,
                    `longest ${plural(group.longestWaitDays, 'day')}`,
                  ]}
                />
              </ButtonBase>
            </th>
            {MARK_DAYS.map((day) => (
              <HeatCell key={day} count={group.days[day]} />
            ))}
          </tr>
        ))}
      </tbody>
    </HeatTable>
  );
}

export default function DemandPage(): ReactElement {
  const [chosen, setChosen] = useState<Demand>();
  const { query, pager } = usePagedQuery(['demand'], 8, (page) =>
    call(api.GET('/api/admin/demand', { params: { query: page } })),
  );
  return (
    <>
      <PageHeader
        title="Demand"
        subtitle="Students who have given their free times and have no seat or offer yet"
        actions={
          <Button variant="outlined" component={Link} to="/near-misses">
            See Near Misses
          </Button>
        }
      />
      <Loaded query={query} failure="Failed to load the demand">
        {({ items, total }) =>
          total === 0 ? (
            <Card>
              <EmptyState title="Nobody is waiting" icon={Flame}>
                Once students give their free times, this page shows what they want and when.
              </EmptyState>
            </Card>
          ) : (
            <Stack spacing={2.5}>
              <Times group={chosen} onClear={() => setChosen(undefined)} />
              <Panel
                title="By course and level"
                subtitle="How many are free on each day. Choose a row to see its times above."
                flush
              >
                <Box sx={{ px: { xs: 1, sm: 1.5 }, pb: 1.5 }}>
                  <Groups groups={items} chosen={chosen} onChoose={setChosen} />
                </Box>
                <Pager {...pager} />
              </Panel>
            </Stack>
          )
        }
      </Loaded>
    </>
  );
}
