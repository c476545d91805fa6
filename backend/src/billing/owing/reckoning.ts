import { isEqual } from 'es-toolkit';
import { sortBy, uniq } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { pick } from 'es-toolkit/object';
import type { BillLine, RunBody } from '../../contract/billing.ts';
import type { Price } from '../../contract/money.ts';
import { type Charge, chargesOf, type ClassDates, type FeeKey, type Rate, type SeatMonth } from './charges.ts';

/** Sets what is owed up to a month's end against what was billed before. It reads and writes nothing. */

export interface StoredFee extends FeeKey, Rate {
  id: string;
}

export interface PricedClass extends ClassDates {
  name: string;
  venue: string | null;
  price: Price | null;
  firstDate: string | null;
  lastDate: string | null;
  trialPrice: number | null;
}

type SchoolRate = Pick<Rate, 'siblingPercent' | 'inInstalments'>;

export interface School {
  startMonth: string;
  today: SchoolRate;
  billedMonths: Map<string, SchoolRate>;
  classes: Map<string, PricedClass>;
  learners: Map<string, { name: string; userId: string; ownPercent: number }>;
  seats: Omit<SeatMonth, 'rate' | 'isBeforeStart'>[];
  /** The oldest first. After a merge, two can have one key. */
  fees: StoredFee[];
  /** What a class last cost in a billed month, by `priceKey`. */
  billedPrices: Map<string, Pick<Rate, 'price' | 'term'>>;
  billed: { feeId: string; userId: string; amount: number }[];
}

export interface Bill {
  userId: string;
  lines: { feeId: string; line: BillLine }[];
}

export interface Reckoning {
  /** Those that are new, or whose rate is now another. */
  fees: StoredFee[];
  bills: Bill[];
  /** Classes with a seat in the month that cannot be charged. */
  unpricedClassIds: string[];
  /** Those whose term fell due, for someone in it, before billing started. */
  prepaidClassIds: string[];
}

export function priceKey({ kind, classId, month }: Omit<FeeKey, 'learnerId'>): string {
  return `${kind} ${classId} ${month}`;
}

function keyOf(fee: FeeKey): string {
  return `${priceKey(fee)} ${fee.learnerId}`;
}

export const RATE_FIELDS = [
  'userId',
  'household',
  'price',
  'term',
  'siblingPercent',
  'ownPercent',
  'inInstalments',
] as const;

function isPriced({ price, term }: Rate): boolean {
  return price !== null && (price.per !== 'term' || term !== null);
}

/** A month keeps the rate that it was billed at, and a late joiner gets their classmates'. Having no price is final only for earlier months. */
function rateOf(seat: FeeKey, stored: StoredFee | undefined, school: School, { month, reprice }: RunBody): Rate {
  const { userId = '', ownPercent = 0 } = school.learners.get(seat.learnerId) ?? {};
  const { price = null, trialPrice = null, firstDate: from, lastDate: to } = school.classes.get(seat.classId) ?? {};
  const priced: Pick<Rate, 'price' | 'term'> =
    seat.kind === 'trial'
      ? { price: trialPrice === null ? null : { amount: trialPrice, per: 'lesson' }, term: null }
      : { price, term: price?.per === 'term' && from && to ? { from, to } : null };
  const today = { userId, household: null, ownPercent, ...school.today, ...priced };
  if (reprice && seat.month === month) return today;
  const billed = school.billedMonths.get(seat.month);
  const kept = stored
    ? pick(stored, RATE_FIELDS)
    : { ...today, ...billed, ...(billed && school.billedPrices.get(priceKey(seat))) };
  return seat.month >= month && !isPriced(kept) ? { ...kept, ...priced } : kept;
}

function billsOf(charges: Charge[], fees: Map<string, StoredFee>, school: School, month: string): Bill[] {
  const keys = new Map(school.fees.map((fee) => [fee.id, fee]));
  const amounts = [
    ...charges.map((charge) => ({ key: keyOf(charge), userId: charge.userId, charge, before: 0 })),
    ...school.billed.map(({ feeId, userId, amount }) => ({
      key: keyOf(keys.get(feeId) as StoredFee),
      userId,
      charge: undefined,
      before: amount,
    })),
  ];
  const lines = [...Map.groupBy(amounts, ({ key, userId }) => `${key} ${userId}`).values()].flatMap((own) => {
    const { key, userId, charge } = own[0] as (typeof amounts)[number];
    const [fee, billedBefore] = [fees.get(key), sumBy(own, ({ before }) => before)];
    const amount = (charge?.amount ?? 0) - billedBefore;
    if (!fee || fee.month > month || amount === 0) return [];
    const { name: className, venue } = school.classes.get(fee.classId) ?? {};
    const names = { learnerName: school.learners.get(fee.learnerId)?.name, className, venue, month: fee.month };
    const line: BillLine = {
      kind: fee.kind,
      amount,
      ...names,
      ...charge?.reasons,
      billedBefore: billedBefore || undefined,
    };
    return { userId, feeId: fee.id, line };
  });
  // Lines that cancel out wait for the family's next invoice.
  return [...Map.groupBy(lines, ({ userId }) => userId)]
    .filter(([, own]) => sumBy(own, ({ line }) => line.amount) !== 0)
    .map(([userId, own]) => ({
      userId,
      lines: sortBy(own, [({ line }) => line.month, ({ line }) => line.learnerName, ({ line }) => line.className]),
    }));
}

/** A family that was billed before billing starts for the school goes on from that month. */
export function reckon(school: School, run: RunBody): Reckoning {
  const fees = new Map(school.fees.toReversed().map((fee) => [keyOf(fee), fee]));
  const starts = new Map(
    sortBy(school.fees, ['month'])
      .toReversed()
      .map(({ userId, month }) => [userId, month]),
  );
  const seats = school.seats.map((seat) => {
    const rate = rateOf(seat, fees.get(keyOf(seat)), school, run);
    const isBeforeStart = seat.month < school.startMonth && seat.month < (starts.get(rate.userId) ?? school.startMonth);
    return { ...seat, rate, isBeforeStart };
  });

  const due = seats.filter(({ isBeforeStart, month }) => !isBeforeStart && month <= run.month);
  const changed = due.flatMap(({ kind, learnerId, classId, month, rate }) => {
    const stored = fees.get(keyOf({ kind, learnerId, classId, month }));
    return stored && isEqual(pick(stored, RATE_FIELDS), rate)
      ? []
      : { id: stored?.id ?? crypto.randomUUID(), kind, learnerId, classId, month, ...rate };
  });
  for (const fee of changed) fees.set(keyOf(fee), fee);

  const inMonth = due.filter(({ kind, month }) => kind === 'tuition' && month === run.month);
  const seatOf = ({ learnerId, classId }: FeeKey): string => `${learnerId} ${classId}`;
  const begun = new Set(seats.filter(({ isBeforeStart }) => isBeforeStart).map(seatOf));
  const classIdsOf = (some: SeatMonth[]): string[] => uniq(some.map(({ classId }) => classId));
  return {
    fees: changed,
    bills: billsOf(chargesOf(seats, school.classes), fees, school, run.month),
    unpricedClassIds: classIdsOf(inMonth.filter(({ rate }) => !isPriced(rate))),
    prepaidClassIds: classIdsOf(
      inMonth.filter((seat) => seat.rate.term && !seat.rate.inInstalments && begun.has(seatOf(seat))),
    ),
  };
}
