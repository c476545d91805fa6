import type { ImportRow } from '@contract/imports.ts';
import { Box, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { common } from '../i18n/common.ts';
import { classTypeName } from '../i18n/names.ts';
import { slotName } from '../i18n/time.ts';
import { freeTimesLabel } from '../ui/format.ts';
import { Pager } from '../ui/Pager.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { COLORS, type Tone } from '../ui/tokens.ts';
import { CHANGE_COUNTS, OUTCOME_NAMES, t } from './texts.ts';

const PAGE_SIZE = 25;

const OUTCOME_TONES: Record<ImportRow['outcome'], Tone> = {
  error: 'bad',
  added: 'good',
  changed: 'info',
  unchanged: 'neutral',
};

/** On a phone each row is a block, so that its result is never off the screen. */
const STACKED = {
  '& td': { verticalAlign: 'top', overflowWrap: 'anywhere' },
  '@media (max-width: 699px)': {
    '& thead, & td:empty': { display: 'none' },
    '& tbody tr': { display: 'block', position: 'relative', py: 1.25, pl: 6, borderTop: `1px solid ${COLORS.line}` },
    '& td': { display: 'block', border: 0, py: 0.25, px: 0 },
    '& td:first-of-type': { position: 'absolute', left: 0 },
  },
};

function Remark({ color = 'text.secondary', children }: { color?: string; children: ReactNode }): ReactNode {
  return children ? <Box sx={{ color, mt: 0.25 }}>{children}</Box> : null;
}

const joined = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');

/** The server starts an error with its row, which has a column here. */
const ROW_PREFIX = /^.*?[:：] ?/;

function PreviewRow({ row }: { row: ImportRow }): ReactElement {
  const { line, name, email, phone, course, level, day, time, tutor, availabilities, outcome, changes, notes, error } =
    row;
  return (
    <TableRow>
      <TableCell sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>{line}</TableCell>
      <TableCell>
        {name && <strong>{name}</strong>}
        <Remark>{joined(email, phone)}</Remark>
      </TableCell>
      <TableCell>
        {joined(course && classTypeName(course), level)}
        <Remark>{joined(day && time && slotName({ day, time, meetings: row.meetings }), tutor, row.room)}</Remark>
        <Remark>{availabilities.length > 0 && t.free(freeTimesLabel(availabilities))}</Remark>
        <Remark>{row.ifNeeded.length > 0 && joined(common.ifNeeded, freeTimesLabel(row.ifNeeded))}</Remark>
      </TableCell>
      <TableCell>
        <StatusBadge tone={OUTCOME_TONES[outcome]}>{OUTCOME_NAMES[outcome]}</StatusBadge>
        <Remark>{changes.map((change) => CHANGE_COUNTS[change](1)).join(t.comma)}</Remark>
        <Remark color={COLORS.seal}>{error?.replace(ROW_PREFIX, '')}</Remark>
        <Remark color={COLORS.amber}>{notes.join(' ')}</Remark>
      </TableCell>
    </TableRow>
  );
}

function urgency({ error, notes }: ImportRow): number {
  return error ? 2 : Math.min(notes.length, 1);
}

/** Errors first, then rows with a note, each in the file's order. */
export function PreviewRows({ rows }: { rows: ImportRow[] }): ReactElement {
  const ordered = useMemo(() => [...rows].sort((one, other) => urgency(other) - urgency(one)), [rows]);
  const [page, setPage] = useState(1);
  return (
    <div>
      <Table size="small" aria-label={t.rows} sx={STACKED}>
        <TableHead>
          <TableRow>
            <TableCell>{t.row}</TableCell>
            <TableCell width="31%">{t.learner}</TableCell>
            <TableCell width="28%">{t.classOrTimes}</TableCell>
            <TableCell width="36%">{t.result}</TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {ordered.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((row) => (
            <PreviewRow key={row.line} row={row} />
          ))}
        </TableBody>
      </Table>
      <Pager page={page} perPage={PAGE_SIZE} total={rows.length} setPage={setPage} />
    </div>
  );
}
