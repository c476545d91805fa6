import type { MonthFigures } from '@contract/billing.ts';
import { lastDayOf } from '@contract/dates.ts';
import { Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Legend, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { api, call } from '../api/client.ts';
import { useFeatures } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { intlLocale } from '../i18n/time.ts';
import { AXIS, BAR, ChartKey, TOOLTIP } from '../ui/charts.tsx';
import { DownloadButton } from '../ui/DownloadButton.tsx';
import { optionsFrom } from '../ui/format.ts';
import { useMoney } from '../ui/money.tsx';
import { monthName, useChosenMonth } from '../ui/months.tsx';
import { Columns, PageHeader, Panel, Row, StatCard, StatGrid } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { COLORS } from '../ui/tokens.ts';
import { Sum } from './parts.tsx';
import { AGE_NAMES, t } from './texts.ts';

function percentOf(part: number, whole: number): string | undefined {
  return whole > 0 ? `${Math.round((100 * part) / whole)}%` : undefined;
}

function YearChart({ months }: Pick<MonthFigures, 'months'>): ReactElement {
  const money = useMoney();
  const short = (month: string): string =>
    new Date(`${month}-01`).toLocaleDateString(intlLocale(), { month: 'short', timeZone: 'UTC' });
  const compact = (cents: number): string => (cents / 100).toLocaleString(intlLocale(), { notation: 'compact' });
  return (
    <Panel title={t.twelveMonths}>
      <ResponsiveContainer height={260}>
        <BarChart data={months} title={t.twelveMonths} margin={{ top: 8, right: 8 }} barGap={1}>
          <CartesianGrid vertical={false} stroke={COLORS.line} />
          <XAxis {...AXIS} dataKey="month" tickFormatter={short} />
          <YAxis {...AXIS} width={46} tickFormatter={compact} />
          <Tooltip
            {...TOOLTIP}
            labelFormatter={(month) => monthName(String(month))}
            formatter={(cents) => money(Number(cents))}
          />
          <Legend content={ChartKey} />
          <Bar {...BAR} dataKey="billed" name={t.billed} fill={COLORS.lineStrong} />
          <Bar {...BAR} dataKey="collected" name={t.collected} fill={COLORS.brand} />
        </BarChart>
      </ResponsiveContainer>
    </Panel>
  );
}

function Figures({ figures }: { figures: MonthFigures }): ReactElement {
  const { month, months, owed, tutorCost, attendance, renewal } = figures;
  const [money, { hasTutorPay }] = [useMoney(), useFeatures()];
  const { billed = 0, collected = 0 } = months.at(-1) ?? {};
  const ages = optionsFrom(AGE_NAMES).map(({ value, label }) => ({ label, cents: owed[value] }));
  const ledger = (
    <Panel title={t.ledger} subtitle={t.ledgerLead}>
      <Row>
        <DownloadButton path={`/api/admin/ledger.csv?from=${month}-01&to=${lastDayOf(month)}`}>
          {monthName(month)}
        </DownloadButton>
        <DownloadButton path="/api/admin/ledger.csv">{common.all}</DownloadButton>
      </Row>
    </Panel>
  );
  const side = (
    <>
      <Panel title={t.owedToday}>
        <Stack spacing={1} sx={{ typography: 'body2' }}>
          {ages.map(({ label, cents }) => (
            <Sum key={label} cents={cents}>
              {label}
            </Sum>
          ))}
          <Sum isTotal cents={ages.reduce((total, { cents }) => total + cents, 0)}>
            {t.total}
          </Sum>
        </Stack>
      </Panel>
      {renewal && (
        <StatCard
          label={t.renewalFor(renewal.termName)}
          value={percentOf(renewal.yes, renewal.asked)}
          hint={t.ofAll(renewal.yes, renewal.asked)}
        />
      )}
    </>
  );
  return (
    <>
      <StatGrid>
        <StatCard label={t.billed} value={money(billed)} hint={t.billedHint} />
        <StatCard label={t.collected} value={money(collected)} hint={t.collectedHint} />
        {hasTutorPay && <StatCard label={t.tutorCost} value={money(tutorCost)} hint={t.tutorCostHint} />}
        <StatCard
          label={t.attendance}
          value={percentOf(attendance.came, attendance.marked)}
          hint={t.ofAll(attendance.came, attendance.marked)}
        />
      </StatGrid>
      <Columns
        main={
          <>
            <YearChart months={months} />
            {ledger}
          </>
        }
        side={side}
      />
    </>
  );
}

export default function MonthPage(): ReactElement {
  const [month, picker] = useChosenMonth(1);
  const figures = useQuery({
    queryKey: ['money', month],
    queryFn: () => call(api.GET('/api/admin/money', { params: { query: { month } } })),
  });
  return (
    <>
      <PageHeader title={monthName(month)} subtitle={t.monthLead} actions={picker} />
      <Loaded query={figures} failure={t.loadFailed}>
        {(data) => <Figures figures={data} />}
      </Loaded>
    </>
  );
}
