import { maxBy, partition, sortBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { BillLine } from '../../contract/billing.ts';
import { addDays, lastDayOf, monthOf } from '../../contract/dates.ts';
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

export interface TermDates {
  from: string;
  to: string;
}

/** Who pays for it, and on what terms. */
export interface Rate {
  userId: string;
  /** Set when its family is merged into another, whose learners were not its siblings at the time. */
  household: string | null;
  price: Price | null;
  /** What a price per term is for: the class's dates at the time. */
  term: TermDates | null;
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
  price: Price;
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

/** A term that has been made longer is the longer one. One that is cut short keeps its dates, so that what was cut is credited. */
function termOf(months: SeatMonth[]): TermDates | undefined {
  const dates = months.flatMap(({ rate: { term } }) => (term ? [term.from, term.to] : [])).toSorted();
  return dates[0] ? { from: dates[0], to: dates.at(-1) ?? dates[0] } : undefined;
}

function stretchOf([first, ...later]: SeatMonth[], count: CountDates): Stretch[] {
  const { price, term } = first?.rate ?? {};
  if (!first || !price || (price.per === 'term' && !term)) return [];
  const months: Stretch['months'] = [first, ...later];
  const { from, to } = termOf(months) ?? { from: `${first.month}-01`, to: lastDayOf(first.month) };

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
  return [{ months, price, lessons, outOf: isPerLesson ? 1 : dates, reasons }];
}

/** A term's price covers all its months, whatever the class costs by then: it may have been paid for at once. */
function stretchesOf(seat: SeatMonth[], count: CountDates): Stretch[] {
  const [earlier, billed] = partition(sortBy(seat, ['month']), ({ isBeforeStart }) => isBeforeStart);
  const rate = billed[0]?.rate;
  const groups: SeatMonth[][] = [];
  for (const month of [...(rate?.term ? earlier.map((each) => ({ ...each, rate })) : []), ...billed]) {
    const term = termOf(groups.at(-1) ?? []);
    if (term && (month.rate.term || month.month <= monthOf(term.to))) groups.at(-1)?.push(month);
    else groups.push([month]);
  }
  return groups.flatMap((months) => stretchOf(months, count));
}

function familyIn({ rate: { household, userId }, month }: SeatMonth): string {
  return `${household ?? userId} ${month}`;
}

/** For each family and month, the learner whose tuition is highest, with a term's spread evenly. */
function fullPayers(stretches: Stretch[]): Map<string, string> {
  const parts = stretches.flatMap(({ months, price, lessons, outOf }) =>
    months.map((month) => ({
      key: familyIn(month),
      learnerId: month.learnerId,
      tuition: (price.amount * lessons) / outOf / months.length,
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

/** Each instalment has its own month's payer and discounts. */
function chargesFor({ months, price, lessons, outOf, reasons }: Stretch, payers: Map<string, string>): Charge[] {
  const asSibling = months.filter((month) => payers.get(familyIn(month)) !== month.learnerId).length;
  const due = months[0].rate.inInstalments ? months : [months[0]];
  return due.flatMap(({ kind, learnerId, classId, month, isBeforeStart, rate }, index) => {
    if (isBeforeStart) return [];
    const { userId, siblingPercent, ownPercent } = rate;
    const total = share(
      [price.amount, lessons, 100 * months.length - siblingPercent * asSibling, 100 - ownPercent],
      [outOf, 100 * months.length, 100],
    );
    const more = {
      siblingPercent: (asSibling > 0 && siblingPercent) || undefined,
      ownPercent: ownPercent || undefined,
      ...(due.length > 1 && { instalment: index + 1, instalments: due.length }),
    };
    const amount = instalmentsOf(total, due.length)[index] ?? 0;
    return { kind, learnerId, classId, month, userId, amount, reasons: { ...reasons, ...more } };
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
    (seat) => stretchesOf(seat, count),
  );
  const payers = fullPayers(stretches);
  return [...stretches.flatMap((stretch) => chargesFor(stretch, payers)), ...trials.flatMap(trialCharge)];
}
