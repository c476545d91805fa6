/** What a field should hold after a key or a paste. */
export const PHONE_PREFIX = '+852';

/** A number that autofill or a paste puts in stays as it is: adding a plus to 9123 4567 would make it Indian. */
export function keepPrefix(before: string, after: string, inputType: string): string {
  if (!after || (inputType.startsWith('delete') && before.includes('+') && !after.includes('+'))) return PHONE_PREFIX;
  // Tabbing into a field selects its text, which the first digit then replaces.
  return before.startsWith(PHONE_PREFIX) && /^[1-9１-９]$/.test(after) ? PHONE_PREFIX + after : after;
}

/** Drops what has just been put in before the caret, as `maxLength` does, which would count 𨋢 twice. */
export function fitToLimit(text: string, caret: number, limit: number): { text: string; caret: number } {
  const tail = Array.from(text.slice(caret)).slice(0, limit);
  const head = Array.from(text.slice(0, caret))
    .slice(0, limit - tail.length)
    .join('');
  return { text: head + tail.join(''), caret: head.length };
}
