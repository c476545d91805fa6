/** An emptied field and one that was never filled are the same. */
function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one ?? '') === JSON.stringify(other ?? '');
}

export function changedFields<Values extends object>(before: Partial<Values>, after: Values): Partial<Values> {
  const changed = Object.entries(after).filter(([name, value]) => !isSame(value, before[name as keyof Values]));
  return Object.fromEntries(changed) as Partial<Values>;
}

/** The fields that differ, with the version that the form showed, so that a clash of edits is noticed. */
export function changesBetween<Values extends object>(before: Partial<Values>, after: Values): Partial<Values> {
  return { ...changedFields(before, after), ...('version' in before && { version: before.version }) };
}
