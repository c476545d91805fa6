import { LIMITS } from '@contract/limits.ts';
import type { TrendWeek } from '@contract/reports.ts';
import { Card, Stack } from '@mui/material';
import { ChartLine } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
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
import { common } from '../i18n/common.ts';
import { AXIS, BAR, ChartKey, STILL, TOOLTIP } from '../ui/charts.tsx';
import { optionsFrom, useSchoolTime } from '../ui/format.ts';
import { ClassTypeInput, SelectInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { PageHeader, Panel, StatCard, StatGrid } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { COLORS } from '../ui/tokens.ts';
import { LONGER_PERIODS, t } from './texts.ts';

const YEAR = / \d+$|^\d+年/;
const BRAND_AREA = { ...STILL, stroke: COLORS.brand, strokeWidth: 2, fill: COLORS.brand, fillOpacity: 0.1 };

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
          <XAxis {...AXIS} dataKey="week" minTickGap={24} tickFormatter={(week) => date(week).replace(YEAR, '')} />
          <YAxis {...AXIS} width={46} allowDecimals={false} {...(isPercent && { domain: [0, 100], unit: '%' })} />
          <Tooltip {...TOOLTIP} labelFormatter={(week) => t.weekOf(date(String(week)))} />
          {!isPercent && <Legend content={ChartKey} />}
          {children}
        </ComposedChart>
      </ResponsiveContainer>
    </Panel>
  );
}

const NOTHING = (
  <Card>
    <EmptyState title={t.nothingToChart} icon={ChartLine}>
      {t.chartsStart}
    </EmptyState>
  </Card>
);

function Charts({ weeks }: { weeks: TrendWeek[] }): ReactElement {
  const now = weeks.at(-1);
  if (!now || weeks.every(({ seats, joined }) => seats + joined === 0)) return NOTHING;
  const sum = (field: 'joined' | 'left'): number => weeks.reduce((total, week) => total + week[field], 0);
  return (
    <>
      <StatGrid>
        <StatCard label={t.seatsTakenTitle} value={now.enrolled} hint={t.ofSeats(now.seats)} />
        <StatCard label={t.fillRateTitle} value={`${now.fillRate}%`} hint={t.now} />
        <StatCard label={t.joined} value={sum('joined')} hint={t.inPeriod} />
        <StatCard label={t.left} value={sum('left')} hint={t.orEnded} />
      </StatGrid>
      <Stack spacing={2.5}>
        <Chart title={t.enrollment} subtitle={t.atWeeksEnd} weeks={weeks}>
          <Area {...BRAND_AREA} dataKey="enrolled" name={t.seatsTaken} />
          <Line
            {...STILL}
            dataKey="seats"
            name={t.allSeats}
            stroke={COLORS.inkSoft}
            strokeDasharray="4 4"
            dot={false}
          />
        </Chart>
        <Chart title={t.fillRate} subtitle={t.fillRateMeaning} weeks={weeks} isPercent>
          <Area {...BRAND_AREA} dataKey="fillRate" name={t.fillRate} unit="%" />
        </Chart>
        <Chart title={t.joinedAndLeft} subtitle={t.eachWeek} weeks={weeks}>
          <Bar {...BAR} dataKey="joined" name={t.joined} fill={COLORS.brand} />
          <Bar {...BAR} dataKey="left" name={t.left} fill={COLORS.seal} />
        </Chart>
      </Stack>
    </>
  );
}

export default function TrendsPage(): ReactElement {
  return (
    <List resource="trends" perPage={LIMITS.pageSize}>
      <PageHeader title={t.trends} subtitle={t.trendsLead} />
      <FilterBar>
        <ClassTypeInput source="classTypeId" empty={common.all} />
        <SelectInput source="weeks" label={t.period} empty={t.threeMonths} options={optionsFrom(LONGER_PERIODS)} />
      </FilterBar>
      <ListResults<TrendWeek> failure={t.trendsFailed} empty={NOTHING}>
        {(weeks) => <Charts weeks={weeks} />}
      </ListResults>
    </List>
  );
}
