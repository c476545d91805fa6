import type { TutorHours } from '@contract/lessons.ts';
import { Box, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { DownloadButton } from '../ui/DownloadButton.tsx';
import { monthName, useChosenMonth, useThisMonth } from '../ui/months.tsx';
import { PageHeader, Panel } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { t } from './texts.ts';

function HoursRow({ name, rows, isTotal }: { name: string; rows: TutorHours[]; isTotal?: boolean }): ReactElement {
  const sum = (field: 'lessons' | 'asSubstitute' | 'withoutLearners' | 'minutes'): number =>
    rows.reduce((total, row) => total + row[field], 0);
  return (
    <TableRow sx={isTotal ? { '& > *': { fontWeight: 700, borderBottom: 0 } } : undefined}>
      <TableCell component="th" scope="row">
        {name}
        {!isTotal && sum('withoutLearners') > 0 && (
          <Box sx={{ typography: 'caption', color: 'warning.main' }}>{t.withoutLearners(sum('withoutLearners'))}</Box>
        )}
      </TableCell>
      <TableCell align="right">{sum('lessons')}</TableCell>
      <TableCell align="right">{sum('asSubstitute')}</TableCell>
      <TableCell align="right">{(sum('minutes') / 60).toFixed(1)}</TableCell>
    </TableRow>
  );
}

export default function Hours(): ReactElement {
  const [thisMonth, [month, picker]] = [useThisMonth(), useChosenMonth()];
  const hours = useQuery({
    queryKey: ['hours', month],
    queryFn: async () => (await call(api.GET('/api/admin/hours', { params: { query: { month } } }))).items,
  });

  return (
    <>
      <PageHeader title={t.hours} subtitle={t.hoursLead} actions={picker} />
      <Panel
        flush
        title={monthName(month)}
        subtitle={month === thisMonth && t.soFar}
        actions={
          <>
            <DownloadButton path={`/api/admin/hours.csv?month=${month}`}>{t.totals}</DownloadButton>
            <DownloadButton path={`/api/admin/hours/lessons.csv?month=${month}`}>{t.everyLesson}</DownloadButton>
          </>
        }
      >
        <Loaded query={hours} failure={t.hoursFailed}>
          {(rows) =>
            rows.length === 0 ? (
              <EmptyState icon={Clock} title={t.noneTaught}>
                {t.countedOnceEnded}
              </EmptyState>
            ) : (
              <Table size="small" sx={{ '& th, & td': { px: { xs: 1.25, sm: 2.5 } } }}>
                <TableHead>
                  <TableRow>
                    <TableCell>{common.tutor}</TableCell>
                    <TableCell align="right">{t.title}</TableCell>
                    <TableCell align="right">{t.asSubstitute}</TableCell>
                    <TableCell align="right">{t.hoursColumn}</TableCell>
                  </TableRow>
                </TableHead>
                <TableBody>
                  {rows.map((row) => (
                    <HoursRow key={row.tutorId ?? ''} name={row.tutorName ?? common.noTutor} rows={[row]} />
                  ))}
                  <HoursRow isTotal name={t.total} rows={rows} />
                </TableBody>
              </Table>
            )
          }
        </Loaded>
      </Panel>
    </>
  );
}
