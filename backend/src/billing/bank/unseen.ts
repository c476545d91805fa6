/** Which lines of a statement are new. Banks give lines no id, and two real payments can look alike. */
import { createHash } from 'node:crypto';

export interface Deposit {
  line: number;
  date: string;
  amount: number;
  details: string;
  /** The account's after it, if the statement says. */
  balance: number | null;
}

export interface Seen extends Pick<Deposit, 'date' | 'amount'> {
  fingerprint: string;
  balance: number | null;
}

export function fingerprintOf({ date, amount, details }: Deposit): string {
  const words = details
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return createHash('sha256').update(`${date} ${amount} ${words}`).digest('base64url');
}

interface Novelty {
  unseen: Set<Deposit>;
  /** Those of them that may be a stored line in other words, since nothing in the file accounts for that one. */
  doubtful: Set<Deposit>;
}

const dayAndSum = ({ date, amount }: Pick<Deposit, 'date' | 'amount'>): string => `${date} ${amount}`;
const hasBalanceOf = (one: Deposit, other: Seen): boolean => one.balance !== null && one.balance === other.balance;
const lacksBalance = (one: Deposit, other: Seen): boolean => one.balance === null || other.balance === null;

/** Each stored line accounts for one of its date and amount: by its balance if both have one, and otherwise by its words. */
export function unseenIn(deposits: Deposit[], seen: Seen[]): Novelty {
  const stored = Map.groupBy(seen, dayAndSum);
  const fingerprints = new Map(deposits.map((deposit) => [deposit, fingerprintOf(deposit)]));
  const isWordedAs = (one: Deposit, other: Seen): boolean => fingerprints.get(one) === other.fingerprint;
  const unseen = new Set(deposits);
  const pairings: ((one: Deposit, other: Seen) => boolean)[] = [
    (one, other) => isWordedAs(one, other) && hasBalanceOf(one, other),
    (one, other) => isWordedAs(one, other) && one.balance !== null && other.balance === null,
    (one, other) => isWordedAs(one, other) && one.balance === null,
    hasBalanceOf,
  ];
  for (const isPair of pairings) {
    for (const deposit of unseen) {
      const alike = stored.get(dayAndSum(deposit)) ?? [];
      const index = alike.findIndex((other) => isPair(deposit, other));
      if (index < 0) continue;
      alike.splice(index, 1);
      unseen.delete(deposit);
    }
  }
  const doubtful = [...unseen].filter((one) => stored.get(dayAndSum(one))?.some((other) => lacksBalance(one, other)));
  return { unseen, doubtful: new Set(doubtful) };
}
