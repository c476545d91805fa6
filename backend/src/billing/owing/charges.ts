import { maxBy, partition, sortBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { BillLine } from '../../contract/billing.ts';
import { addDays, lastDayOf } from '../../contract/dates.ts';
import type { Price } from '../../contract/money.ts';
import { countPatternDates } from './pattern-dates.ts';

/** What is owed: a pure function of prices, the roster and the lessons. */

/** One learner in one class in one month. */
export interface FeeKey {
  kind: 'tuition' | 'trial';
  learnerId: string;
  classId: string;
  month: string;
}

/** Who pays for it, and on what terms. */
export interface Rate {
  userId: string;
  price: Price | null;
  siblingPercent: number;
  ownPercent: number;
  inInstalments: boolean;
}

export interface SeatMonth extends FeeKey {
  rate: Rate;
  /** Before billing starts. It counts only towards a term that runs on. */
  isBeforeStart: boolean;
  /** Lessons that are charged whatever the price; cancelled with a fee credit; and cancelled with no choice made. */
  charged: number;
  credited: number;
  byDefault: number;
  firstDate: string;
  lastDate: string;
}

export interface ClassDates {
  firstDate: string | null;
  lastDate: string | null;
  /** Of its regular lessons, in order. */
  dates: string[];
}

export interface Charge extends FeeKey {
  userId: string;
  amount: number;
  /** What its line says of it. */
  reasons: Omit<BillLine, 'kind' | 'amount'>;
}

/** Months that share one price: a month by itself, or all those of a term. */
interface Stretch {
  months: [SeatMonth, ...SeatMonth[]];
  rate: Rate & { price: Price };
  lessons: number;
  /** What `lessons` is a share of. */
  outOf: number;
  reasons: Charge['reasons'];
}

type CountDates = (classId: string, from: string, to: string) => number;

/** The product of some whole numbers over that of others, rounded half up. */
export function share(over: number[], under: number[]): number {
  const [top, bottom] = [over, under].map((numbers) =>
    numbers.reduce((product, each) => product * BigInt(each), 1n),
  ) as [bigint, bigint];
  return Number((2n * top + bottom) / (2n * bottom));
}

/** Equal to the cent, and adding up to the whole. */
export function instalmentsOf(total: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => Math.floor(total / count) + (index < total % count ? 1 : 0));
}

function stretchOf(months: SeatMonth[], rate: Rate, weekly: ClassDates, count: CountDates): Stretch[] {
  const [first, ...later] = months;
  const { price } = rate;
  if (!first || !price) return [];
  const [from, to] =
    price.per === 'term' ? [weekly.firstDate, weekly.lastDate] : [`${first.month}-01`, lastDayOf(first.month)];
  if (!from || !to) return [];

  const [charged, credited, byDefault] = (['charged', 'credited', 'byDefault'] as const).map((kind) =>
    sumBy(months, (month) => month[kind]),
  ) as [number, number, number];
  const isPerLesson = price.per === 'lesson';
  const lessons = isPerLesson ? charged : charged + byDefault;
  const inSeat = charged + credited + byDefault;
  // Lessons that were taught before a term's first date was moved later are still part of it.
  const dates = Math.max(count(first.classId, from, to), inSeat);
  const { lastDate } = later.at(-1) ?? first;
  const reasons = {
    price,
    lessons,
    outOf: dates,
    credited: inSeat - lessons || undefined,
    from: count(first.classId, from, addDays(first.firstDate, -1)) > 0 ? first.firstDate : undefined,
    until: count(first.classId, addDays(lastDate, 1), to) > 0 ? lastDate : undefined,
  };
  return [{ months: [first, ...later], rate: { ...rate, price }, lessons, outOf: isPerLesson ? 1 : dates, reasons }];
}

/** Once a month is on a term's price, so are all that follow: the term may have been paid for at once. */
function stretchesOf(seat: SeatMonth[], weekly: ClassDates, count: CountDates): Stretch[] {
  const months = sortBy(seat, ['month']).filter(({ isBeforeStart }) => !isBeforeStart);
  const at = months.findIndex(({ rate }) => rate.price?.per === 'term');
  const [single, term] = at < 0 ? [months, []] : [months.slice(0, at), months.slice(at)];
  return [
    ...single.flatMap((month) => stretchOf([month], month.rate, weekly, count)),
    ...(term[0] ? stretchOf(at === 0 ? sortBy(seat, ['month']) : term, term[0].rate, weekly, count) : []),
  ];
}

/** For each family and month, the learner whose tuition is highest, with a term's spread evenly. */
function fullPayers(stretches: Stretch[]): Map<string, string> {
  const parts = stretches.flatMap(({ months, rate, lessons, outOf }) =>
    months.map(({ month, learnerId }) => ({
      key: `${rate.userId} ${month}`,
      learnerId,
      tuition: (rate.price.amount * lessons) / outOf / months.length,
    })),
  );
  const families = [...Map.groupBy(parts, ({ key }) => key)].map(([key, own]): [string, string] => {
    const learners = [...Map.groupBy(own, ({ learnerId }) => learnerId)].toSorted(([one], [other]) =>
      one.localeCompare(other),
    );
    return [key, maxBy(learners, ([, each]) => Math.round(1000 * sumBy(each, ({ tuition }) => tuition)))?.[0] ?? ''];
  });
  return new Map(families);
}

function chargesFor({ months, rate, lessons, outOf, reasons }: Stretch, payers: Map<string, string>): Charge[] {
  const { userId, price, siblingPercent, ownPercent, inInstalments } = rate;
  const asSibling = months.filter(({ month, learnerId }) => payers.get(`${userId} ${month}`) !== learnerId).length;
  const total = share(
    [price.amount, lessons, 100 * months.length - siblingPercent * asSibling, 100 - ownPercent],
    [outOf, 100 * months.length, 100],
  );
  const due = inInstalments ? months : [months[0]];
  const amounts = instalmentsOf(total, due.length);
  const discounts = {
    siblingPercent: (asSibling > 0 && siblingPercent) || undefined,
    ownPercent: ownPercent || undefined,
  };
  return due.flatMap(({ kind, learnerId, classId, month, isBeforeStart }, index) => {
    const part = due.length > 1 && { instalment: index + 1, instalments: due.length };
    return isBeforeStart
      ? []
      : {
          kind,
          learnerId,
          classId,
          month,
          userId,
          amount: amounts[index] ?? 0,
          reasons: { ...reasons, ...discounts, ...part },
        };
  });
}

function trialCharge({
  kind,
  learnerId,
  classId,
  month,
  rate: { userId, price },
  charged,
  isBeforeStart,
}: SeatMonth): Charge[] {
  return price && !isBeforeStart
    ? [{ kind, learnerId, classId, month, userId, amount: price.amount * charged, reasons: { price } }]
    : [];
}

/** For whole families, since one learner's discount depends on the others. Each charge has the month in which it falls due. */
export function chargesOf(seatMonths: SeatMonth[], classes: Map<string, ClassDates>): Charge[] {
  const counted = new Map<string, number>();
  const count: CountDates = (classId, from, to) => {
    const key = `${classId} ${from} ${to}`;
    if (!counted.has(key)) counted.set(key, countPatternDates(classes.get(classId)?.dates ?? [], from, to));
    return counted.get(key) ?? 0;
  };
  const [trials, tuition] = partition(seatMonths, ({ kind }) => kind === 'trial');
  const stretches = [...Map.groupBy(tuition, ({ learnerId, classId }) => `${learnerId} ${classId}`).values()].flatMap(
    (seat) => {
      const weekly = classes.get(seat[0]?.classId ?? '');
      return weekly ? stretchesOf(seat, weekly, count) : [];
    },
  );
  const payers = fullPayers(stretches);
  return [...stretches.flatMap((stretch) => chargesFor(stretch, payers)), ...trials.flatMap(trialCharge)];
}
