export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);

export const rounded = (value: number) => Number(value.toPrecision(3));

/** The median, then the lowest and highest round. */
export function withSpread(values: number[]) {
  return `${rounded(median(values))} (${rounded(Math.min(...values))} to ${rounded(Math.max(...values))})`;
}

export type Pair = [first: number[], second: number[]];

/** Measures two things in turns, swapping who goes first. One round of each warms up and is not counted. */
export async function inTurns(
  rounds: number,
  ...measures: [() => Promise<number>, () => Promise<number>]
): Promise<Pair> {
  const results: Pair = [[], []];
  for (let round = 0; round <= rounds; round++) {
    for (const side of round % 2 ? [0, 1] : [1, 0]) {
      const value = await measures[side]();
      if (round > 0) results[side].push(value);
    }
  }
  return results;
}

/**
 * Prints both sides, and gives the median of the rounds' ratios. A shared machine changes speed from one minute to the
 * next, so each figure is compared with the one taken beside it.
 */
export function compare(title: string, names: [string, string], [first, second]: Pair) {
  const ratios = first.map((value, round) => value / second[round]);
  console.log(
    `${title.padEnd(30)} ${names[0]} ${withSpread(first).padEnd(26)} ${names[1]} ${withSpread(second).padEnd(26)} ratio ${withSpread(ratios)}`,
  );
  return rounded(median(ratios));
}
