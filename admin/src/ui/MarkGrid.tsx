import { MARK_DAYS, TIMES, dayOf, sortMarks, type Mark } from '@contract/week.ts';
import { Box, FormHelperText } from '@mui/material';
import { useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { DAY_NAMES, SHORT_DAY_NAMES } from '../i18n/names.ts';
import { timeName } from '../i18n/time.ts';
import type { Bound } from './fields.tsx';
import { useSchoolTime } from './format.ts';
import { t } from './texts.ts';
import { COLORS } from './tokens.ts';

type Cell = [row: number, column: number];

const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const TABLE = {
  width: '100%',
  tableLayout: 'fixed',
  borderSpacing: '2px',
  userSelect: 'none',
  typography: 'caption',
  '& caption': { textAlign: 'left', pb: 1, color: 'text.secondary' },
  '& th, & td': { p: 0, fontWeight: 500, color: 'text.secondary', whiteSpace: 'nowrap' },
  '& tbody th': { textAlign: 'right', pr: 0.75 },
  '& td > *': { display: 'block', width: '100%', height: 24, p: 0, border: 0, borderRadius: '4px' },
  '& td > [data-free]': { font: 'inherit', lineHeight: '24px', textAlign: 'center', bgcolor: COLORS.paperDeep },
  '& td > [data-free=true]': { bgcolor: COLORS.jade, color: COLORS.surface },
  '& button': { cursor: 'pointer', '@media (pointer: coarse)': { height: 34 } },
  '& button:focus-visible': { outline: `2px solid ${COLORS.ink}` },
};

function markAt([row, column]: Cell): Mark {
  return `${MARK_DAYS[column]}-${TIMES[row]}`;
}

function marksBetween(from: Cell, to: Cell): Mark[] {
  const span = <Item,>(items: readonly Item[], axis: 0 | 1): Item[] =>
    items.slice(Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis]) + 1);
  return span(MARK_DAYS, 1).flatMap((day) => span(TIMES, 0).map((time) => `${day}-${time}`));
}

interface WeekProps {
  caption: string;
  shows?: (row: number) => boolean;
  onRelease?: () => void;
  children: (cell: Cell) => ReactNode;
}

function Week({ caption, shows = () => true, onRelease, children }: WeekProps): ReactElement {
  return (
    <Box component="table" sx={TABLE} onPointerUp={onRelease} onPointerLeave={onRelease}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <td style={{ width: 66 }} />
          {MARK_DAYS.map((day) => (
            <th key={day} scope="col">
              {SHORT_DAY_NAMES[day]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {TIMES.map(
          (time, row) =>
            shows(row) && (
              <tr key={time}>
                <th scope="row">{timeName(time)}</th>
                {MARK_DAYS.map((day, column) => (
                  <td key={day}>{children([row, column])}</td>
                ))}
              </tr>
            ),
        )}
      </tbody>
    </Box>
  );
}

/** Free half hours, from the earliest that is marked on any day to the latest. */
export function MarkGrid({ marks }: { marks: readonly Mark[] }): ReactElement {
  const isMarked = (time: string): boolean => marks.some((mark) => mark.endsWith(`-${time}`));
  const [first, last] = [TIMES.findIndex(isMarked), TIMES.findLastIndex(isMarked)];
  return (
    <Week caption={useSchoolTime().zoneName} shows={(row) => row >= first && row <= last}>
      {(cell) => <span data-free={marks.includes(markAt(cell))}>{marks.includes(markAt(cell)) && '✓'}</span>}
    </Week>
  );
}

interface EntryProps extends Bound<Mark[]> {
  /** For a dialog: the grid scrolls by itself, so that what follows it stays in sight. */
  scrolls?: boolean;
}

const SCROLLING = {
  position: 'relative',
  maxHeight: 'max(200px, 100dvh - 470px)',
  overflowY: 'auto',
  scrollPaddingTop: 28,
  '& thead': { position: 'sticky', top: 0, bgcolor: COLORS.surface },
};

function scrollToFirstMark(box: HTMLElement | null): void {
  const row = box?.querySelector('[data-free=true]')?.closest('tr');
  if (box && row) box.scrollTop = row.offsetTop - box.clientHeight / 2;
}

/** A mouse paints a block, a finger taps (so that scrolling never paints), and the arrow keys move one tab stop. */
export function MarkGridEntry({ value, onChange, error, scrolls }: EntryProps): ReactElement {
  const [cursor, setCursor] = useState(markAt([0, 0]));
  const stroke = useRef<{ anchor: Cell; before: Mark[] }>(undefined);
  const pointer = useRef('');

  /** The first cell decides between painting and erasing. */
  function paint(before: Mark[], anchor: Cell, cell: Cell): void {
    const covered = marksBetween(anchor, cell);
    const erases = before.includes(markAt(anchor));
    onChange(erases ? before.filter((mark) => !covered.includes(mark)) : sortMarks([...before, ...covered]));
  }

  function step(event: KeyboardEvent<HTMLElement>, [row, column]: Cell): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const next = markAt([row + arrow[0], column + arrow[1]]);
    event.currentTarget.closest('table')?.querySelector<HTMLElement>(`[value="${next}"]`)?.focus();
  }

  return (
    <div>
      <Box {...(scrolls && { sx: SCROLLING, ref: scrollToFirstMark })}>
        <Week caption={t.markHours(useSchoolTime().zoneName)} onRelease={() => (stroke.current = undefined)}>
          {(cell) => {
            const mark = markAt(cell);
            const isFree = value.includes(mark);
            return (
              <button
                type="button"
                value={mark}
                aria-label={t.dayAt(DAY_NAMES[dayOf(cell[1] + 1)], timeName(TIMES[cell[0]] ?? ''))}
                aria-pressed={isFree}
                data-free={isFree}
                tabIndex={mark === cursor ? 0 : -1}
                onFocus={() => setCursor(mark)}
                onKeyDown={(event) => step(event, cell)}
                onPointerDown={({ pointerType, button }) => {
                  pointer.current = pointerType;
                  if (pointerType !== 'mouse' || button !== 0) return;
                  stroke.current = { anchor: cell, before: value };
                  paint(value, cell, cell);
                }}
                onPointerEnter={() => stroke.current && paint(stroke.current.before, stroke.current.anchor, cell)}
                onClick={({ detail }) => (detail === 0 || pointer.current !== 'mouse') && paint(value, cell, cell)}
              >
                {isFree && '✓'}
              </button>
            );
          }}
        </Week>
      </Box>
      {error && <FormHelperText error>{error}</FormHelperText>}
    </div>
  );
}
