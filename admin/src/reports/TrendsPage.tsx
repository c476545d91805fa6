import type { TrendWeek } from '@contract/reports.ts';
import { Card, Stack } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChartLine } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  Legend,
  Line,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { api, call } from '../api/client.ts';
import { useSchoolTime } from '../ui/format.ts';
import { PageHeader, Panel, StatCard, StatGrid } from '../ui/page.tsx';
import { ClassTypePicker, Picker } from '../ui/pickers.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { COLORS } from '../ui/tokens.ts';

const PERIODS = [
  { value: '13', label: '3 months' },
  { value: '26', label: '6 months' },
  { value: '52', label: '1 year' },
  { value: '104', label: '2 years' },
];

const AXIS = { tickLine: false, axisLine: false, tick: { fill: COLORS.inkSoft, fontSize: 12 } };
const STILL = { isAnimationActive: false };
const JADE_AREA = { ...STILL, stroke: COLORS.jade, strokeWidth: 2, fill: COLORS.jade, fillOpacity: 0.1 };

interface ChartProps {
  title: string;
  subtitle: string;
  weeks: TrendWeek[];
  isPercent?: boolean;
  children: ReactNode;
}

function Chart({ title, subtitle, weeks, isPercent, children }: ChartProps): ReactElement {
  const { date } = useSchoolTime();
  return (
    <Panel title={title} subtitle={subtitle}>
      <ResponsiveContainer height={220}>
        <ComposedChart data={weeks} title={title} margin={{ top: 8, right: 8 }}>
          <CartesianGrid vertical={false} stroke={COLORS.line} />
          <XAxis {...AXIS} dataKey="week" minTickGap={24} tickFormatter={(week) => date(week).replace(/ \d+$/, '')} />
          <YAxis {...AXIS} width={46} allowDecimals={false} {...(isPercent && { domain: [0, 100], unit: '%' })} />
          <Tooltip
            {...STILL}
            labelFormatter={(week) => `Week of ${date(String(week))}`}
            contentStyle={{ borderRadius: 10, borderColor: COLORS.line }}
          />
          {!isPercent && <Legend wrapperStyle={{ fontSize: 13 }} />}
          {children}
        </ComposedChart>
      </ResponsiveContainer>
    </Panel>
  );
}

function Charts({ weeks }: { weeks: TrendWeek[] }): ReactElement {
  const now = weeks.at(-1);
  if (!now || weeks.every(({ seats, joined }) => seats + joined === 0)) {
    return (
      <Card>
        <EmptyState title="Nothing to chart yet" icon={ChartLine}>
          The charts start with the first class.
        </EmptyState>
      </Card>
    );
  }
  const sum = (field: 'joined' | 'left'): number => weeks.reduce((total, week) => total + week[field], 0);
  return (
    <>
      <StatGrid>
        <StatCard label="Seats Taken" value={now.enrolled} hint={`of ${now.seats} now`} />
        <StatCard label="Fill Rate" value={`${now.fillRate}%`} hint="now" />
        <StatCard label="Joined" value={sum('joined')} hint="in this period" />
        <StatCard label="Left" value={sum('left')} hint="or their class ended" />
      </StatGrid>
      <Stack spacing={2.5}>
        <Chart title="Enrollment" subtitle="At the end of each week" weeks={weeks}>
          <Area {...JADE_AREA} dataKey="enrolled" name="Seats taken" />
          <Line {...STILL} dataKey="seats" name="All seats" stroke={COLORS.inkSoft} strokeDasharray="4 4" dot={false} />
        </Chart>
        <Chart title="Fill rate" subtitle="Seats taken, out of all seats" weeks={weeks} isPercent>
          <Area {...JADE_AREA} dataKey="fillRate" name="Fill rate" unit="%" />
        </Chart>
        <Chart title="Joined and left" subtitle="In each week" weeks={weeks}>
          <Bar {...STILL} dataKey="joined" name="Joined" fill={COLORS.jade} radius={[3, 3, 0, 0]} />
          <Bar {...STILL} dataKey="left" name="Left" fill={COLORS.seal} radius={[3, 3, 0, 0]} />
        </Chart>
      </Stack>
    </>
  );
}

export default function TrendsPage(): ReactElement {
  const [period, setPeriod] = useState('13');
  const [classTypeId, setClassTypeId] = useState('');
  const query = { weeks: Number(period), classTypeId: classTypeId || undefined };
  const trends = useQuery({
    queryKey: ['trends', query],
    queryFn: () => call(api.GET('/api/admin/trends', { params: { query } })),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <PageHeader
        title="Trends"
        subtitle="Enrollment and fill rate over time"
        actions={
          <>
            <ClassTypePicker empty="All" value={classTypeId} onChange={setClassTypeId} sx={{ width: 200 }} />
            <Picker label="Period" options={PERIODS} value={period} onChange={setPeriod} sx={{ width: 130 }} />
          </>
        }
      />
      <Loaded query={trends} failure="Failed to load the trends">
        {({ items }) => <Charts weeks={items} />}
      </Loaded>
    </>
  );
}
