import { gridOf, MARK_MINUTES, marksOn, parseMark, sortMarks, type Mark } from '@contract/marks.ts';
import { DAYS, minutesFrom, timeLabel, weekdayOf, type Day } from '@contract/week.ts';
import { Box, FormHelperText } from '@mui/material';
import { useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useSchool } from '../api/queries.ts';
import { DAY_NAMES, SHORT_DAY_NAMES } from '../i18n/names.ts';
import { minuteName } from '../i18n/time.ts';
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
  '& td > [data-free=true]': { bgcolor: COLORS.brand, color: COLORS.surface },
  '& button': { cursor: 'pointer', '@media (pointer: coarse)': { height: 34 } },
  '& button:focus-visible': { outline: `2px solid ${COLORS.ink}` },
};

/** The days across and the half hours down. */
interface Axes {
  days: Day[];
  minutes: number[];
}

/** The school's grid, widened to hold marks that were given on an earlier one. */
function useAxes(marks: readonly Mark[]): Axes {
  const grid = gridOf(useSchool());
  const slots = marks.flatMap((mark) => parseMark(mark) ?? []);
  const starts = [grid.firstMinute, grid.lastMinute, ...slots.map(({ startMinute }) => startMinute)];
  return {
    days: DAYS.filter((day) => grid.days.includes(day) || slots.some(({ weekday }) => weekday === weekdayOf(day))),
    minutes: minutesFrom(Math.min(...starts), Math.max(...starts), MARK_MINUTES),
  };
}

function markAt({ days, minutes }: Axes, [row, column]: Cell): Mark {
  return `${days[column]}-${timeLabel(minutes[row] ?? 0)}`;
}

function marksBetween({ days, minutes }: Axes, from: Cell, to: Cell): Mark[] {
  const span = <Item,>(items: readonly Item[], axis: 0 | 1): Item[] =>
    items.slice(Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis]) + 1);
  return marksOn({ days: span(days, 1), firstMinute: span(minutes, 0)[0]!, lastMinute: span(minutes, 0).at(-1)! });
}

interface WeekProps extends Axes {
  caption: string;
  onRelease?: () => void;
  children: (cell: Cell) => ReactNode;
}

function Week({ days, minutes, caption, onRelease, children }: WeekProps): ReactElement {
  return (
    <Box component="table" sx={TABLE} onPointerUp={onRelease} onPointerLeave={onRelease}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <td style={{ width: 66 }} />
          {days.map((day) => (
            <th key={day} scope="col">
              {SHORT_DAY_NAMES[day]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {minutes.map((minute, row) => (
          <tr key={minute}>
            <th scope="row">{minuteName(minute)}</th>
            {days.map((day, column) => (
              <td key={day}>{children([row, column])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Box>
  );
}

/** Free half hours, from the earliest that is marked on any day to the latest. */
export function MarkGrid({ marks }: { marks: readonly Mark[] }): ReactElement {
  const starts = marks.flatMap((mark) => parseMark(mark)?.startMinute ?? []);
  const axes = {
    days: useAxes(marks).days,
    minutes: starts.length > 0 ? minutesFrom(Math.min(...starts), Math.max(...starts), MARK_MINUTES) : [],
  };
  const isFree = (cell: Cell): boolean => marks.includes(markAt(axes, cell));
  return (
    <Week {...axes} caption={useSchoolTime().zoneName}>
      {(cell) => <span data-free={isFree(cell)}>{isFree(cell) && '✓'}</span>}
    </Week>
  );
}

interface EntryProps extends Bound<Mark[]> {
  /** For a dialog: the grid scrolls by itself, so that what follows it stays in sight. */
  scrolls?: boolean;
  /** The signs of a grid that shows more than `value`. */
  signs?: Record<Mark, string>;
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
export function MarkGridEntry({ value, onChange, error, scrolls, signs = {} }: EntryProps): ReactElement {
  // With the first marks too, so that erasing one never takes its row away.
  const [first] = useState(value);
  const axes = useAxes([...first, ...value, ...Object.keys(signs)]);
  const [cursor, setCursor] = useState(markAt(axes, [0, 0]));
  const stroke = useRef<{ anchor: Cell; before: Mark[] }>(undefined);
  const pointer = useRef('');

  /** The first cell decides between painting and erasing. */
  function paint(before: Mark[], anchor: Cell, cell: Cell): void {
    const covered = marksBetween(axes, anchor, cell);
    const erases = before.includes(markAt(axes, anchor));
    onChange(erases ? before.filter((mark) => !covered.includes(mark)) : sortMarks([...before, ...covered]));
  }

  function step(event: KeyboardEvent<HTMLElement>, [row, column]: Cell): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const next = markAt(axes, [row + arrow[0], column + arrow[1]]);
    event.currentTarget.closest('table')?.querySelector<HTMLElement>(`[value="${next}"]`)?.focus();
  }

  return (
    <div>
      <Box {...(scrolls && { sx: SCROLLING, ref: scrollToFirstMark })}>
        <Week {...axes} caption={t.markHours(useSchoolTime().zoneName)} onRelease={() => (stroke.current = undefined)}>
          {(cell) => {
            const mark = markAt(axes, cell);
            const isFree = value.includes(mark);
            return (
              <button
                type="button"
                value={mark}
                aria-label={t.dayAt(DAY_NAMES[axes.days[cell[1]]!], minuteName(axes.minutes[cell[0]]!))}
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
                {signs[mark] ?? (isFree && '✓')}
              </button>
            );
          }}
        </Week>
      </Box>
      {error && <FormHelperText error>{error}</FormHelperText>}
    </div>
  );
}
