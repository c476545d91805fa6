const FEWEST_DIGITS = 3;

/** What to look for in stored numbers, if the text could be a phone number or part of one. */
export function phoneDigits(typed: string): string | undefined {
  const text = typed.normalize('NFKC').replace('(0)', '');
  if (/[^\d+()[\].\s\p{Pd}\p{Cf}]/u.test(text)) return undefined;
  const digits = text.replace(/\D/g, '');
  if (digits.length < FEWEST_DIGITS) return undefined;
  // A whole number may start with a dialling prefix that is not stored. In a short part, zeros are just digits.
  return digits.length > 8 ? digits.replace(/^00?/, '') : digits;
}
