import { FIRST_MINUTE, LAST_MINUTE, MARK_DAYS, type Mark, markOf, type Slot, STEP_MINUTES } from '@contract/week.ts';

/** A place in the wide grid: a row for each hour, and two columns (:00 and :30) for each day. */
export interface Cell {
  row: number;
  column: number;
}

export const ROWS = (LAST_MINUTE - FIRST_MINUTE) / 60 + 1;
export const COLUMNS = MARK_DAYS.length * 2;

export interface PickerState {
  marks: ReadonlySet<Mark>;
  /** The grid's one tab stop. */
  cursor: Cell;
  /** A drag in progress. It keeps the earlier marks, so that dragging back restores them. */
  stroke: { anchor: Cell; paints: boolean; before: ReadonlySet<Mark> } | null;
}

export type PickerAction =
  | { type: 'toggle'; mark: Mark }
  | { type: 'replace'; marks: Iterable<Mark> }
  | { type: 'press' | 'drag' | 'focus'; cell: Cell }
  | { type: 'move'; rows: number; columns: number; painting: boolean }
  | { type: 'release' };

export function slotAt({ row, column }: Cell): Slot {
  return { weekday: Math.floor(column / 2) + 1, startMinute: FIRST_MINUTE + row * 60 + (column % 2) * STEP_MINUTES };
}

/** The 8:30 PM cells square the grid off, and hold no mark. */
export function markAt(cell: Cell): Mark | undefined {
  const slot = slotAt(cell);
  return slot.startMinute > LAST_MINUTE ? undefined : markOf(slot);
}

export function initialPicker(marks: Iterable<Mark>): PickerState {
  return { marks: new Set(marks), cursor: { row: 0, column: 0 }, stroke: null };
}

function withMarks(marks: ReadonlySet<Mark>, changed: Mark[], chosen: boolean): Set<Mark> {
  return new Set(chosen ? [...marks, ...changed] : [...marks].filter((mark) => !changed.includes(mark)));
}

function between(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, index) => Math.min(from, to) + index);
}

function drag(state: PickerState, cell: Cell): PickerState {
  if (!state.stroke) return state;
  const { anchor, paints, before } = state.stroke;
  const covered = between(anchor.row, cell.row).flatMap((row) =>
    between(anchor.column, cell.column).flatMap((column) => markAt({ row, column }) ?? []),
  );
  return { ...state, cursor: cell, marks: withMarks(before, covered, paints) };
}

/** The first cell decides whether the stroke paints or erases. */
function press(state: PickerState, cell: Cell): PickerState {
  const mark = markAt(cell);
  if (!mark) return state;
  return drag({ ...state, stroke: { anchor: cell, paints: !state.marks.has(mark), before: state.marks } }, cell);
}

function clamp(index: number, length: number): number {
  return Math.min(Math.max(index, 0), length - 1);
}

export function pickerReducer(state: PickerState, action: PickerAction): PickerState {
  switch (action.type) {
    case 'toggle':
      return { ...state, stroke: null, marks: withMarks(state.marks, [action.mark], !state.marks.has(action.mark)) };
    case 'replace':
      return { ...state, stroke: null, marks: new Set(action.marks) };
    case 'press':
      return press(state, action.cell);
    case 'drag':
      return drag(state, action.cell);
    case 'focus':
      return { ...state, cursor: action.cell };
    case 'release':
      return state.stroke ? { ...state, stroke: null } : state;
    case 'move': {
      const cursor = {
        row: clamp(state.cursor.row + action.rows, ROWS),
        column: clamp(state.cursor.column + action.columns, COLUMNS),
      };
      if (!action.painting) return { ...state, cursor, stroke: null };
      return { ...drag(state.stroke ? state : press(state, state.cursor), cursor), cursor };
    }
  }
}
