import { createHash } from 'node:crypto';

/** Repeatable choices. Each user takes a stream of its own, so that timing cannot change who draws what. */
export function seededRandom(seed: number, stream: string) {
  let draws = 0;
  const next = () => createHash('sha256').update(`${seed} ${stream} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    chance: (probability: number) => next() < probability,
    pick: <Item>(items: readonly Item[]) => items[Math.floor(next() * items.length)]!,
    shuffle: <Item>(items: readonly Item[]) =>
      items
        .map((item) => ({ item, rank: next() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}

export type Random = ReturnType<typeof seededRandom>;
