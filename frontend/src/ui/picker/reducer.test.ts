import { DEFAULT_GRID, marksOn, sortMarks } from '@contract/marks.ts';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { heatOf } from './heat.ts';
import { initialPicker, pickerReducer, sizeOf } from './reducer.ts';

const { rows: ROWS, columns: COLUMNS } = sizeOf(DEFAULT_GRID);
const MARKS = marksOn(DEFAULT_GRID);
const chosen = (state) => sortMarks(state.marks.keys());
const play = (marks, ...actions) => actions.reduce(pickerReducer, initialPicker(DEFAULT_GRID, marks));
const press = (row, column) => ({ type: 'press', cell: { row, column } });
const drag = (row, column) => ({ type: 'drag', cell: { row, column } });
const move = (rows, columns, painting = false) => ({ type: 'move', rows, columns, painting });

describe('the picker', () => {
  it('paints every cell between the ends of a drag, however fast it was', () => {
    expect(chosen(play([], press(8, 0), drag(9, 1)))).toEqual([
      'Monday-4:00 PM',
      'Monday-4:30 PM',
      'Monday-5:00 PM',
      'Monday-5:30 PM',
    ]);
  });

  it('erases when the first cell was chosen', () => {
    const marks = ['Monday-8:00 AM', 'Tuesday-8:00 AM', 'Friday-9:00 AM'];
    expect(chosen(play(marks, press(0, 0), drag(0, 3)))).toEqual(['Friday-9:00 AM']);
  });

  it('restores what a drag gives back, and ignores movement after release', () => {
    const state = play(['Monday-10:00 AM'], press(0, 0), drag(5, 5), drag(0, 0), { type: 'release' }, drag(9, 9));
    expect(chosen(state)).toEqual(['Monday-8:00 AM', 'Monday-10:00 AM']);
  });

  it('moves without painting, and paints from the cursor with Shift', () => {
    const state = play([], move(1, 0), move(0, 1, true), move(0, 1, true), move(1, 0));
    expect(chosen(state)).toEqual(['Monday-9:00 AM', 'Monday-9:30 AM', 'Tuesday-9:00 AM']);
    expect(state.cursor).toEqual({ row: 2, column: 2 });
  });

  it('reaches every mark and never 8:30 PM', () => {
    expect(play([], press(ROWS - 1, 1)).marks.size).toBe(0);
    expect(chosen(play([], press(0, 0), drag(ROWS - 1, COLUMNS - 1)))).toEqual(MARKS);
  });

  it('turns free times into "if needed" with that brush, and erases them on a second stroke', () => {
    const state = play(
      ['Monday-8:00 AM', 'Monday-9:00 AM'],
      { type: 'brush', brush: 'ifNeeded' },
      press(0, 0),
      drag(0, 1),
    );
    expect(Object.fromEntries(state.marks)).toEqual({
      'Monday-8:00 AM': 'ifNeeded',
      'Monday-8:30 AM': 'ifNeeded',
      'Monday-9:00 AM': 'free',
    });
    expect(chosen(pickerReducer(state, { type: 'toggle', mark: 'Monday-8:30 AM' }))).toEqual([
      'Monday-8:00 AM',
      'Monday-9:00 AM',
    ]);
  });

  it("follows the school's days and hours, and drops marks outside them", () => {
    const grid = { days: ['Tuesday', 'Sunday'], firstMinute: 9 * 60 + 30, lastMinute: 10 * 60 + 30 };
    const start = initialPicker(grid, ['Monday-10:00 AM', 'Sunday-10:00 AM']);
    expect(chosen(start)).toEqual(['Sunday-10:00 AM']);
    expect(chosen([press(1, 0), drag(0, 3)].reduce(pickerReducer, start))).toEqual(marksOn(grid));
  });

  it('holds only real marks, with the cursor on the grid, after any input', async () => {
    const step = fc.integer({ min: -COLUMNS, max: COLUMNS });
    const action = fc.oneof(
      fc.record({
        type: fc.constantFrom('press', 'drag', 'focus'),
        cell: fc.record({ row: fc.nat(ROWS - 1), column: fc.nat(COLUMNS - 1) }),
      }),
      fc.record({ type: fc.constant('move'), rows: step, columns: step, painting: fc.boolean() }),
      fc.record({ type: fc.constant('toggle'), mark: fc.constantFrom(...MARKS) }),
      fc.constant({ type: 'release' }),
    );
    await fc.assert(
      fc.property(fc.array(action, { maxLength: 30 }), (actions) => {
        const { marks, cursor } = play([], ...actions);
        expect(sortMarks(marks.keys())).toHaveLength(marks.size);
        expect(cursor.row >= 0 && cursor.row < ROWS && cursor.column >= 0 && cursor.column < COLUMNS).toBe(true);
      }),
      { seed: 1 },
    );
  });

  it('shades by 0, 1, 2 to 3, 4 to 5, and 6 or more people', () => {
    expect([0, 1, 2, 3, 4, 5, 6, 40].map(heatOf)).toEqual([0, 1, 2, 2, 3, 3, 4, 4]);
  });
});
