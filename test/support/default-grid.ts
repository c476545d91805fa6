import { DEFAULT_GRID, halfHoursOf, marksOn } from '../../backend/src/contract/marks.ts';
import { timeLabel } from '../../backend/src/contract/week.ts';

/** A new school's free-time grid, for tests that need many hours. */
export const GRID_MINUTES = halfHoursOf(DEFAULT_GRID);
export const TIMES = GRID_MINUTES.map(timeLabel);
export const MARKS = marksOn(DEFAULT_GRID);
