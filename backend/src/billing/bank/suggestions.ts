import { compact, sortBy } from 'es-toolkit/array';
import { pick } from 'es-toolkit/object';
import type { BankLineView } from '../../contract/bank.ts';
import { addDays } from '../../contract/dates.ts';
import { wordsOf } from '../../platform/names.ts';
import { referencesIn } from '../ledger/references.ts';
import type { Deposit } from './unseen.ts';

/** Whose money a bank line may be. */

type Suggestion = BankLineView['suggestions'][number];
type Line = Pick<Deposit, 'date' | 'amount' | 'details'>;

export interface Family {
  accountId: string;
  accountName: string;
  /** Of the holder, the learners and the second guardian. */
  names: string[];
  /** Its references, and its invoices' numbers. */
  references: string[];
  /** Its balance, and what is due on each invoice. */
  amounts: number[];
  /** Payments that staff recorded, and that no bank line has been matched to. */
  receipts: { id: string; number: string; amount: number; date: string }[];
  /** The bank's lines that are its payments already. */
  deposits: { date: string; amount: number }[];
}

/** A cheque can take this long to clear, or staff to confirm a screenshot. */
const SAME_PAYMENT_DAYS = 10;
const MOST_SUGGESTED = 3;

/** Indexes the families once, and gives a function that suggests some for a line, the likeliest first. */
export function suggester(families: Family[]): (line: Line) => Suggestion[] {
  const spelt = families.map((family) => ({
    ...family,
    spellings: family.names.map(wordsOf).filter((words) => words.join('').length > 1),
  }));
  return ({ date, amount, details }) => {
    const [quoted, words] = [new Set(referencesIn(details)), wordsOf(details)];
    const [text, whole] = [words.join(''), new Set(words)];
    const isNamed = (name: string[]): boolean =>
      name.every((word) => whole.has(word) || (/\p{sc=Han}/u.test(word) && text.includes(word)));
    const [earliest, latest] = [addDays(date, -SAME_PAYMENT_DAYS), addDays(date, SAME_PAYMENT_DAYS)];
    const suggestions = spelt.flatMap(({ accountId, accountName, ...family }): Suggestion[] => {
      const paid = family.receipts.find(
        (each) => each.amount === amount && each.date >= earliest && each.date <= latest,
      );
      const reasons = compact([
        family.references.some((reference) => quoted.has(reference)) && ('reference' as const),
        family.spellings.some(isNamed) && ('payer' as const),
        (paid || family.amounts.includes(amount)) && ('amount' as const),
      ]);
      const hasTwin = family.deposits.some((each) => each.date === date && each.amount === amount);
      return reasons.length > 0
        ? [{ accountId, accountName, reasons, hasTwin, receipt: paid ? pick(paid, ['id', 'number']) : null }]
        : [];
    });
    const lacks =
      (reason: Suggestion['reasons'][number]) =>
      (each: Suggestion): boolean =>
        !each.reasons.includes(reason);
    return sortBy(suggestions, [lacks('reference'), lacks('payer'), lacks('amount'), 'accountName']).slice(
      0,
      MOST_SUGGESTED,
    );
  };
}

/** The one family whose reference it quotes, unless staff may have recorded this payment already. */
export function certainOf([first, second]: Suggestion[]): Suggestion | undefined {
  return first?.reasons.includes('reference') && !first.receipt && !second?.reasons.includes('reference')
    ? first
    : undefined;
}
