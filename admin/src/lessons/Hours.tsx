import type { TutorHours } from '@contract/lessons.ts';
import { Button, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Clock, Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useSchoolTime } from '../ui/format.ts';
import { PageHeader, Panel } from '../ui/page.tsx';
import { Picker } from '../ui/pickers.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';

const MONTHS_OFFERED = 36;

function monthLabel(month: string): string {
  return new Date(`${month}-01`).toLocaleDateString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

function monthsUpTo(latest: string): string[] {
  return Array.from({ length: MONTHS_OFFERED }, (_, back) => {
    const month = new Date(`${latest}-01`);
    month.setUTCMonth(month.getUTCMonth() - back);
    return month.toISOString().slice(0, 7);
  });
}

function HoursRow({ name, rows, isTotal }: { name: string; rows: TutorHours[]; isTotal?: boolean }): ReactElement {
  const sum = (field: 'lessons' | 'asSubstitute' | 'minutes'): number =>
    rows.reduce((total, row) => total + row[field], 0);
  return (
    <TableRow sx={isTotal ? { '& > *': { fontWeight: 700, borderBottom: 0 } } : undefined}>
      <TableCell component="th" scope="row">
        {name}
      </TableCell>
      <TableCell align="right">{sum('lessons')}</TableCell>
      <TableCell align="right">{sum('asSubstitute')}</TableCell>
      <TableCell align="right">{(sum('minutes') / 60).toFixed(1)}</TableCell>
    </TableRow>
  );
}

export default function Hours(): ReactElement {
  const thisMonth = useSchoolTime().isoDate().slice(0, 7);
  const [month, setMonth] = useState(thisMonth);
  const hours = useQuery({
    queryKey: ['hours', month],
    queryFn: async () => (await call(api.GET('/api/admin/hours', { params: { query: { month } } }))).items,
  });
  const months = monthsUpTo(thisMonth).map((value) => ({ value, label: monthLabel(value) }));
  const downloadButton = (label: string, path: string): ReactElement => (
    <Button variant="outlined" startIcon={<Download size={16} />} href={`/api/admin/${path}?month=${month}`} download>
      {label}
    </Button>
  );

  return (
    <>
      <PageHeader
        title="Tutor Hours"
        subtitle="Lessons that have taken place, credited to the tutor who really taught them."
        actions={<Picker label="Month" options={months} value={month} onChange={setMonth} sx={{ width: 200 }} />}
      />
      <Panel
        flush
        title={monthLabel(month)}
        subtitle={month === thisMonth && 'So far'}
        actions={
          <>
            {downloadButton('Totals', 'hours.csv')}
            {downloadButton('Every lesson', 'hours/lessons.csv')}
          </>
        }
      >
        <Loaded query={hours} failure="Failed to load the hours">
          {(rows) =>
            rows.length === 0 ? (
              <EmptyState icon={Clock} title="No lessons taught">
                A lesson is counted once it has ended.
              </EmptyState>
            ) : (
              <Table size="small" sx={{ '& th, & td': { px: { xs: 1.25, sm: 2.5 } } }}>
                <TableHead>
                  <TableRow>
                    <TableCell>Tutor</TableCell>
                    <TableCell align="right">Lessons</TableCell>
                    <TableCell align="right">As substitute</TableCell>
                    <TableCell align="right">Hours</TableCell>
                  </TableRow>
                </TableHead>
                <TableBody>
                  {rows.map((row) => (
                    <HoursRow key={row.tutorId ?? ''} name={row.tutorName ?? 'No tutor'} rows={[row]} />
                  ))}
                  <HoursRow isTotal name="Total" rows={rows} />
                </TableBody>
              </Table>
            )
          }
        </Loaded>
      </Panel>
    </>
  );
}
