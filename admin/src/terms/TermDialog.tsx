import { Link } from 'react-router';
import type { CopiedClass, TermBody, TermClass, TermOutcome } from '@contract/terms.ts';
import { Link as Anchor, Alert, Box, LinearProgress } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { newId } from '../api/new-id.ts';
import { common } from '../i18n/common.ts';
import { slotName } from '../i18n/time.ts';
import { Effects } from '../ui/Effects.tsx';
import { classDates, courseLabel, useSchoolTime } from '../ui/format.ts';
import { Detail, Item, ScrollBox } from '../ui/page.tsx';
import { PreviewDialog } from '../ui/Preview.tsx';
import { t } from './texts.ts';

const POLL_MS = 600;

export function termClassName(weekly: TermClass): string {
  return `${slotName(weekly)} · ${courseLabel(weekly)}`;
}

function copiesIn({ classes }: TermOutcome): CopiedClass[] {
  return classes.filter(({ newClassId }) => newClassId);
}

/** The classes and learners that are left behind, each with its reason. */
function LeftBehind({ classes }: Pick<TermOutcome, 'classes'>): ReactElement | null {
  const lines = classes.flatMap((copied) => [
    ...(copied.problem ? [t.notCopied(termClassName(copied), copied.problem)] : []),
    ...copied.notOffered.map(({ name, reason }) => t.notOffered(name, termClassName(copied), reason)),
  ]);
  if (lines.length === 0) return null;
  return (
    <Alert role="note" severity="warning">
      <Box component="ul" tabIndex={0} sx={{ m: 0, pl: 2, maxHeight: 180, overflowY: 'auto' }}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </Box>
    </Alert>
  );
}

function TermPreview({ outcome }: { outcome: TermOutcome }): ReactElement {
  const { date } = useSchoolTime();
  const copies = copiesIn(outcome);
  const offers = copies.reduce((total, copied) => total + copied.offers, 0);
  const carried = copies.reduce((total, copied) => total + copied.carried, 0);
  return (
    <>
      <strong>{carried > 0 ? t.summaryCarried(copies.length, carried) : t.summary(copies.length, offers)}</strong>
      {copies.length > 0 && (
        <ScrollBox label={t.newClasses}>
          {copies.map((copied) => (
            <Item
              key={copied.classId}
              title={termClassName(copied)}
              parts={[
                common.lessons(copied.lessons),
                carried > 0 ? t.members(copied.carried) : t.offers(copied.offers),
                copied.roomName,
                copied.tutorName ?? common.noTutor,
                copied.carriedOver > 0 && t.carriedOver(copied.carriedOver),
                copied.endsOn && t.endsOn(date(copied.endsOn)),
              ]}
            />
          ))}
        </ScrollBox>
      )}
      <LeftBehind classes={outcome.classes} />
      {/* The list above has named the classes and counted the offers. */}
      <Effects effects={{ ...outcome.effects, classes: [], places: [] }} />
    </>
  );
}

function Progress({ id }: { id: string }): ReactElement | null {
  const { data } = useQuery({
    queryKey: ['term-progress', id],
    queryFn: () => call(api.GET('/api/admin/terms/progress/{id}', byId(id))),
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  if (!data?.total) return null;
  const label = t.progress(data.done, data.total);
  return (
    <div>
      <LinearProgress variant="determinate" value={(100 * data.done) / data.total} aria-label={label} />
      <Detail parts={[label]} />
    </div>
  );
}

export function TermOpened({ outcome }: { outcome: TermOutcome }): ReactElement {
  return (
    <>
      <Alert severity="success">
        {t.copied(copiesIn(outcome).length)}{' '}
        {outcome.classes.some(({ offers, carried }) => offers + carried > 0) && (
          <Anchor component={Link} to="/renewals" underline="always">
            {t.followAnswers}
          </Anchor>
        )}
      </Alert>
      <LeftBehind classes={outcome.classes} />
    </>
  );
}

interface TermDialogProps {
  body: TermBody;
  onSuccess: (outcome: TermOutcome) => void;
  onClose: () => void;
}

export function TermDialog({ body: chosen, ...dialog }: TermDialogProps): ReactElement {
  // What was previewed is what is sent, even if the list of classes behind the dialog is loaded again.
  const [body] = useState(chosen);
  const [progressId] = useState(newId);
  return (
    <PreviewDialog
      {...dialog}
      wide
      title={classDates(body) ?? t.title}
      confirmLabel={t.open}
      success={t.isOpen}
      send={(_values, query) =>
        call(api.POST('/api/admin/terms', { params: { query: { ...query, progressId } }, body }))
      }
      preview={(outcome) => <TermPreview outcome={outcome} />}
      canConfirm={(outcome) => copiesIn(outcome).length > 0}
      progress={<Progress id={progressId} />}
    />
  );
}
