/**
 * For a sweep or a run over many records: one that fails stops none of the others. It throws at the end, so that the
 * job still shows as failing. Call it outside a transaction, and let `work` open its own.
 */
export async function eachApart<Item>(items: Iterable<Item>, work: (item: Item) => Promise<unknown>): Promise<void> {
  const errors: unknown[] = [];
  for (const item of items) {
    try {
      await work(item);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw new AggregateError(errors, `${errors.length} of its records failed`);
}
