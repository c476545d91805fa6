/** The value under `key`, made and stored on first use. */
export function cached<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

export function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  cached(map, key, () => []).push(value);
}

export function byId<Item extends { id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

export function sum<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/** Merges groups that share a member, directly or through others. */
export function mergeOverlapping<Item>(groups: Iterable<readonly Item[]>): Set<Item>[] {
  const homes = new Map<Item, Set<Item>>();
  for (const group of groups) {
    let merged = new Set<Item>();
    for (const item of group) {
      const home = cached(homes, item, () => new Set([item]));
      if (home === merged) continue;
      const [larger, smaller] = home.size > merged.size ? [home, merged] : [merged, home];
      for (const moved of smaller) homes.set(moved, larger.add(moved));
      merged = larger;
    }
  }
  return [...new Set(homes.values())];
}
