import { CLASSES_PER_COPY, type TermClass, type TermOutcome } from '@contract/terms.ts';
import { Alert, Box, Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useSettings } from '../api/queries.ts';
import { DateField } from '../lessons/DateField.tsx';
import { isDate } from '../lessons/dates.ts';
import { courseLabel } from '../lessons/labels.ts';
import { PreviewDialog } from '../lessons/PreviewDialog.tsx';
import { Tick, type Bound } from '../ui/fields.tsx';
import { plural, useSchoolTime } from '../ui/format.ts';
import { PageHeader, Panel, Row } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { LeftBehind, TermPreview, copiesIn } from './TermOutcome.tsx';

const CLASS_GRID = {
  display: 'grid',
  gap: 1.5,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 400px), 1fr))',
};

function ClassTick({ weekly, ...tick }: { weekly: TermClass } & Bound<boolean>): ReactElement {
  const time = useSchoolTime();
  const ending = weekly.lastDate ? `until ${time.date(weekly.lastDate)}` : 'no last date';
  return (
    <div>
      <Tick
        {...tick}
        label={`${weekly.day} ${weekly.time}, ${courseLabel(weekly)}`}
        hint={[weekly.tutorName ?? 'No tutor', plural(weekly.members, 'member'), ending].join(' · ')}
      />
    </div>
  );
}

export default function NewTerm(): ReactElement {
  const time = useSchoolTime();
  const { offerHours } = useSettings();
  const [term, setTerm] = useState({ firstDate: '', lastDate: '', offerSeats: true });
  const [unticked, setUnticked] = useState<string[]>([]);
  const [previewed, setPreviewed] = useState<string[]>();
  const [done, setDone] = useState<TermOutcome>();
  const copyable = useQuery({
    queryKey: ['term-classes'],
    queryFn: () => call(api.GET('/api/admin/terms/classes', { params: { query: { limit: CLASSES_PER_COPY } } })),
  });
  const allIds = copyable.data?.items.map(({ classId }) => classId) ?? [];
  const classIds = allIds.filter((id) => !unticked.includes(id));
  const hasDates = isDate(term.firstDate) && isDate(term.lastDate);
  const dateField = { min: time.isoDate(), sx: { flex: '1 1 140px', maxWidth: 200 } };

  return (
    <>
      <PageHeader
        title="New Term"
        subtitle="Copy the timetable to new dates. Nothing changes until you confirm the preview."
      />
      <Stack spacing={2}>
        {done && (
          <>
            <Alert severity="success">
              {plural(copiesIn(done).length, 'class', 'classes')} copied to the new term. Follow the answers to the
              offers on each class's page.
            </Alert>
            <LeftBehind outcome={done} />
          </>
        )}
        <Panel title="Dates" subtitle="Holidays and other closures are skipped.">
          <Row sx={{ gap: 1.5, pt: 1, mb: 1.5 }}>
            <DateField
              {...dateField}
              label="First day"
              value={term.firstDate}
              onChange={(firstDate) => setTerm({ ...term, firstDate })}
            />
            <DateField
              {...dateField}
              label="Last day"
              value={term.lastDate}
              onChange={(lastDate) => setTerm({ ...term, lastDate })}
            />
          </Row>
          <Tick
            label="Offer current members their seats first"
            hint={`Each seat is held for ${plural(offerHours, 'hour')}, and then opens to everyone.`}
            value={term.offerSeats}
            onChange={(offerSeats) => setTerm({ ...term, offerSeats })}
          />
          <Button
            variant="contained"
            disabled={!hasDates || classIds.length === 0}
            onClick={() => setPreviewed(classIds)}
            sx={{ mt: 2, display: 'flex' }}
          >
            Preview {plural(classIds.length, 'class', 'classes')}
          </Button>
        </Panel>
        <Panel
          title="Classes to copy"
          subtitle="Each keeps its day, time, level, tutor, size, meeting link and fee note."
          actions={
            allIds.length > 0 && (
              <Button onClick={() => setUnticked(classIds.length > 0 ? allIds : [])}>
                {classIds.length > 0 ? 'Untick all' : 'Tick all'}
              </Button>
            )
          }
        >
          <Loaded query={copyable} failure="Failed to load classes">
            {({ items, total }) => (
              <>
                {total === 0 && (
                  <EmptyState icon={CalendarPlus} title="No classes to copy">
                    Running and recently completed classes are listed here until they have been copied.
                  </EmptyState>
                )}
                {total > items.length && (
                  <Alert role="note" severity="info" sx={{ mb: 2 }}>
                    These are the first {items.length} of {total}. The next ones appear once these are copied.
                  </Alert>
                )}
                <Box sx={CLASS_GRID}>
                  {items.map((weekly) => (
                    <ClassTick
                      key={weekly.classId}
                      weekly={weekly}
                      value={!unticked.includes(weekly.classId)}
                      onChange={(checked) =>
                        setUnticked(
                          checked ? unticked.filter((id) => id !== weekly.classId) : [...unticked, weekly.classId],
                        )
                      }
                    />
                  ))}
                </Box>
              </>
            )}
          </Loaded>
        </Panel>
      </Stack>
      {previewed && (
        <PreviewDialog
          title={`${time.date(term.firstDate)} to ${time.date(term.lastDate)}`}
          confirmLabel="Open the new term"
          success="The new term is open"
          choices={[term, previewed]}
          send={(query) =>
            call(api.POST('/api/admin/terms', { params: { query }, body: { ...term, classIds: previewed } }))
          }
          preview={(outcome) => <TermPreview outcome={outcome} />}
          canConfirm={(outcome) => copiesIn(outcome).length > 0}
          onDone={(outcome) => {
            setDone(outcome);
            setTerm({ ...term, firstDate: '', lastDate: '' });
          }}
          onClose={() => setPreviewed(undefined)}
        />
      )}
    </>
  );
}
