import type { Mark } from '@contract/marks.ts';

/** How many people are waiting for a class at each time. */
export type Heatmap = Record<Mark, number>;

/** The lowest count of each shade, from lightest to darkest. */
export const HEAT_STEPS = [1, 2, 4, 6] as const;

export function heatOf(count: number): number {
  return HEAT_STEPS.filter((lowest) => count >= lowest).length;
}
