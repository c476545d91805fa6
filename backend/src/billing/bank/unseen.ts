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

export interface Seen {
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

/** Each stored line accounts for one that looks like it, unless both have a balance and those differ. */
export function unseenIn(deposits: Deposit[], seen: Seen[]): Set<Deposit> {
  const stored = Map.groupBy(seen, ({ fingerprint }) => fingerprint);
  const unseen = new Set(deposits);
  const pairings = [
    (one: Deposit, other: Seen): boolean => one.balance !== null && one.balance === other.balance,
    (one: Deposit, other: Seen): boolean => one.balance !== null && other.balance === null,
    (one: Deposit): boolean => one.balance === null,
  ];
  for (const isPair of pairings) {
    for (const deposit of unseen) {
      const alike = stored.get(fingerprintOf(deposit)) ?? [];
      const index = alike.findIndex((other) => isPair(deposit, other));
      if (index < 0) continue;
      alike.splice(index, 1);
      unseen.delete(deposit);
    }
  }
  return unseen;
}
