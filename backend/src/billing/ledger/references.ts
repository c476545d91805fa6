import { randomInt } from 'node:crypto';

/** None is easily taken for another. */
const [LETTERS, DIGITS] = ['ACDEFHJKMNPRTWXY', '3479'];
/** The digits keep it from being a word or a name in a bank's line. */
const SHAPE = [LETTERS, LETTERS, DIGITS, LETTERS, LETTERS, DIGITS];
const ANYWHERE = new RegExp(`(?=(${SHAPE.map((characters) => `[${characters}]`).join('')}))`, 'g');

export function newReference(): string {
  return SHAPE.map((characters) => characters[randomInt(characters.length)]).join('');
}

/** All that could be a reference or an invoice's number in what a payer typed, however it is spaced. */
export function referencesIn(typed: string): string[] {
  const text = typed.normalize('NFKC').toUpperCase();
  return [
    ...Array.from(text.replace(/[\s-]/g, '').matchAll(ANYWHERE), ([, reference = '']) => reference),
    ...Array.from(text.matchAll(/INV[\s-]?(\d{6})(?!\d)/g), ([, serial]) => `INV-${serial}`),
  ];
}
