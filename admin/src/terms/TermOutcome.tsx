import type { CopiedClass, TermOutcome } from '@contract/terms.ts';
import { Alert, Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { courseLabel } from '../lessons/labels.ts';
import { Item, ScrollBox } from '../lessons/lists.tsx';
import { MailNotice } from '../ui/ConfirmDialog.tsx';
import { plural, useSchoolTime } from '../ui/format.ts';

export function copiesIn({ classes }: TermOutcome): CopiedClass[] {
  return classes.filter(({ newClassId }) => newClassId);
}

function nameOf(copied: CopiedClass): string {
  return `${courseLabel(copied)}, ${copied.day} ${copied.time}`;
}

/** The classes and learners that are left behind, each with its reason. */
export function LeftBehind({ outcome }: { outcome: TermOutcome }): ReactNode {
  const lines = outcome.classes.flatMap((copied) => [
    ...(copied.problem ? [`${nameOf(copied)} is not copied. ${copied.problem}.`] : []),
    ...copied.notOffered.map(({ name, reason }) => `${name} gets no offer in ${nameOf(copied)}. ${reason}.`),
  ]);
  if (lines.length === 0) return null;
  return (
    <Alert role="note" severity="warning">
      <Box component="ul" tabIndex={0} sx={{ m: 0, pl: 2, maxHeight: 180, overflowY: 'auto' }}>
        {lines.map((line, index) => (
          <li key={index}>{line.replace(/\.\.$/, '.')}</li>
        ))}
      </Box>
    </Alert>
  );
}

export function TermPreview({ outcome }: { outcome: TermOutcome }): ReactElement {
  const time = useSchoolTime();
  const copies = copiesIn(outcome);
  const offers = copies.reduce((total, copied) => total + copied.offers, 0);
  const families = (count: number, news: string): string | false =>
    count > 0 && `${plural(count, 'family', 'families')} ${news}`;
  const told = [
    families(outcome.familiesOffered, 'with an offer'),
    families(outcome.familiesToldOfEnd, 'with a new last date'),
  ];
  return (
    <>
      <strong>
        This opens {plural(copies.length, 'class', 'classes')} and offers {plural(offers, 'seat')}.
      </strong>
      {copies.length > 0 && (
        <ScrollBox label="New classes">
          {copies.map((copied) => (
            <Item
              key={copied.classId}
              title={nameOf(copied)}
              parts={[
                plural(copied.lessons, 'lesson'),
                plural(copied.offers, 'offer'),
                copied.tutorName ?? 'No tutor',
                copied.endsOn && `the current class will end on ${time.date(copied.endsOn)}`,
              ]}
            />
          ))}
        </ScrollBox>
      )}
      <LeftBehind outcome={outcome} />
      <MailNotice to={told.filter(Boolean).join(', and ') || 0} />
    </>
  );
}
