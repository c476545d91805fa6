import { sortBy, uniqBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { TaughtLessonRow } from '../../classes/attendance/monthly-hours.ts';
import type { PayLine, TutorRate } from '../../contract/tutor-pay.ts';
import { share } from '../owing/charges.ts';

/** What a tutor is due for a month that is not approved yet. */

export interface PayRecord {
  rates: TutorRate[];
  /** In the month, and in every approved one. */
  taught: TaughtLessonRow[];
  adjustments: { id: string; month: string; amount: number; reason: string }[];
  approved: { month: string; rates: TutorRate[]; lines: PayLine[] }[];
}

function hourlyFor({ classTypeId }: TaughtLessonRow, rates: TutorRate[]): number | null {
  const rate =
    rates.find((each) => each.classTypeId === classTypeId) ?? rates.find((each) => each.classTypeId === null);
  return rate?.hourly ?? null;
}

/** The month's lessons and adjustments, and whatever has changed in earlier months since they were approved, at their own rates. */
export function payLinesOf({ rates, taught, adjustments, approved }: PayRecord, month: string): PayLine[] {
  const earlier = approved.filter((statement) => statement.month < month);
  const paid = Map.groupBy(
    approved.flatMap(({ lines }) => lines),
    ({ id }) => id,
  );
  const paidFor = (id: string, field: 'amount' | 'minutes'): number => sumBy(paid.get(id) ?? [], (line) => line[field]);

  const lessons = taught.flatMap((lesson): PayLine[] => {
    const { id, title, startsAt } = lesson;
    const statement = earlier.find((each) => each.month === lesson.month);
    if (lesson.month !== month && !statement) return [];
    const hourly = paid.get(id)?.[0]?.hourly ?? hourlyFor(lesson, statement?.rates ?? []) ?? hourlyFor(lesson, rates);
    const minutes = lesson.minutes - paidFor(id, 'minutes');
    const amount = share([hourly ?? 0, lesson.minutes], [60]) - paidFor(id, 'amount');
    return minutes === 0
      ? []
      : [{ id, kind: statement ? 'correction' : 'lesson', title, startsAt, minutes, hourly, amount }];
  });

  const stillTaught = new Set(taught.map(({ id }) => id));
  const untaught = uniqBy(
    earlier.flatMap(({ lines }) => lines),
    ({ id }) => id,
  )
    .filter(({ id, kind }) => kind !== 'adjustment' && !stillTaught.has(id) && paidFor(id, 'minutes') > 0)
    .map((line): PayLine => ({
      ...line,
      kind: 'correction',
      minutes: -paidFor(line.id, 'minutes'),
      amount: 0 - paidFor(line.id, 'amount'),
    }));

  const added = adjustments
    .filter(
      (each) =>
        !paid.has(each.id) && (each.month === month || earlier.some((statement) => statement.month === each.month)),
    )
    .map(({ id, reason: title, amount }): PayLine => ({
      id,
      kind: 'adjustment',
      title,
      startsAt: null,
      minutes: 0,
      hourly: null,
      amount,
    }));
  return [...sortBy([...lessons, ...untaught], ['startsAt']), ...added];
}
