import { isOnGrid, MARK_MINUTES, markOf, marksOn, type Grid, type Mark } from '@contract/marks.ts';
import { weekdayOf, type Slot } from '@contract/week.ts';

/** A place in the wide grid: a row for each hour, and two columns (:00 and :30) for each day. */
export interface Cell {
  row: number;
  column: number;
}

export const BRUSHES = ['free', 'ifNeeded'] as const;
export type Brush = (typeof BRUSHES)[number];
type Marks = ReadonlyMap<Mark, Brush>;

export interface PickerState {
  grid: Grid;
  marks: Marks;
  /** What a tap or a drag marks. */
  brush: Brush;
  /** The grid's one tab stop. */
  cursor: Cell;
  /** A drag in progress. It keeps the earlier marks, so that dragging back restores them. */
  stroke: { anchor: Cell; paints: Brush | null; before: Marks } | null;
}

export type PickerAction =
  | { type: 'toggle'; mark: Mark }
  | { type: 'range'; marks: Mark[] }
  | { type: 'brush'; brush: Brush }
  | { type: 'press' | 'drag' | 'focus'; cell: Cell }
  | { type: 'move'; rows: number; columns: number; painting: boolean }
  | { type: 'release' | 'clear' };

function hourOf(minute: number): number {
  return Math.floor(minute / 60);
}

export function sizeOf(grid: Grid): { rows: number; columns: number } {
  return { rows: hourOf(grid.lastMinute) - hourOf(grid.firstMinute) + 1, columns: grid.days.length * 2 };
}

export function slotAt(grid: Grid, { row, column }: Cell): Slot {
  return {
    weekday: weekdayOf(grid.days[Math.floor(column / 2)]!),
    startMinute: (hourOf(grid.firstMinute) + row) * 60 + (column % 2) * MARK_MINUTES,
  };
}

/** A cell before the first half hour or after the last squares the grid off, and holds no mark. */
export function markAt(grid: Grid, cell: Cell): Mark | undefined {
  const slot = slotAt(grid, cell);
  return isOnGrid(grid, slot) ? markOf(slot) : undefined;
}

/** Marks that the school's grid no longer has are dropped. */
export function initialPicker(grid: Grid, free: readonly Mark[], ifNeeded: readonly Mark[] = []): PickerState {
  const marks = marksOn(grid)
    .filter((mark) => free.includes(mark) || ifNeeded.includes(mark))
    .map((mark): [Mark, Brush] => [mark, ifNeeded.includes(mark) ? 'ifNeeded' : 'free']);
  return { grid, marks: new Map(marks), brush: 'free', cursor: { row: 0, column: 0 }, stroke: null };
}

function painted(marks: Marks, changed: Mark[], brush: Brush | null): Marks {
  const others = [...marks].filter(([mark]) => !changed.includes(mark));
  return new Map(brush ? [...others, ...changed.map((mark) => [mark, brush] as const)] : others);
}

/** A mark that the brush has made already is erased. */
function brushFor({ marks, brush }: PickerState, mark: Mark): Brush | null {
  return marks.get(mark) === brush ? null : brush;
}

function between(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, index) => Math.min(from, to) + index);
}

function drag(state: PickerState, cell: Cell): PickerState {
  if (!state.stroke) return state;
  const { anchor, paints, before } = state.stroke;
  const covered = between(anchor.row, cell.row).flatMap((row) =>
    between(anchor.column, cell.column).flatMap((column) => markAt(state.grid, { row, column }) ?? []),
  );
  return { ...state, cursor: cell, marks: painted(before, covered, paints) };
}

/** The first cell decides whether the stroke paints or erases. */
function press(state: PickerState, cell: Cell): PickerState {
  const mark = markAt(state.grid, cell);
  if (!mark) return state;
  return drag({ ...state, stroke: { anchor: cell, paints: brushFor(state, mark), before: state.marks } }, cell);
}

function clamp(index: number, length: number): number {
  return Math.min(Math.max(index, 0), length - 1);
}

export function pickerReducer(state: PickerState, action: PickerAction): PickerState {
  switch (action.type) {
    case 'toggle':
      return { ...state, stroke: null, marks: painted(state.marks, [action.mark], brushFor(state, action.mark)) };
    case 'range': {
      const isWhole = action.marks.every((mark) => brushFor(state, mark) === null);
      return { ...state, stroke: null, marks: painted(state.marks, action.marks, isWhole ? null : state.brush) };
    }
    case 'clear':
      return { ...state, stroke: null, marks: new Map() };
    case 'brush':
      return { ...state, stroke: null, brush: action.brush };
    case 'press':
      return press(state, action.cell);
    case 'drag':
      return drag(state, action.cell);
    case 'focus':
      return { ...state, cursor: action.cell };
    case 'release':
      return state.stroke ? { ...state, stroke: null } : state;
    case 'move': {
      const { rows, columns } = sizeOf(state.grid);
      const cursor = {
        row: clamp(state.cursor.row + action.rows, rows),
        column: clamp(state.cursor.column + action.columns, columns),
      };
      if (!action.painting) return { ...state, cursor, stroke: null };
      return { ...drag(state.stroke ? state : press(state, state.cursor), cursor), cursor };
    }
  }
}
