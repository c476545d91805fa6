/** Hong Kong's 17 general holidays other than Sundays. The government's gazette has the last word. */
import type { ClosureDraft } from '../../contract/closures.ts';
import { addDays } from '../../platform/school-time.ts';

type MovingFeasts = [
  lunarNewYear: string,
  chingMing: string,
  easter: string,
  buddha: string,
  tuenNg: string,
  midAutumn: string,
  chungYeung: string,
];

/**
 * Calculated with date-holidays 3.39 (https://github.com/commenthol/date-holidays). A table, because that package holds
 * every country's rules and time zones in memory.
 */
const MOVING_FEASTS: Record<number, MovingFeasts> = {
  2026: ['02-17', '04-05', '04-05', '05-24', '06-19', '09-25', '10-18'],
  2027: ['02-06', '04-05', '03-28', '05-13', '06-09', '09-15', '10-08'],
  2028: ['01-26', '04-04', '04-16', '05-02', '05-28', '10-03', '10-26'],
  2029: ['02-13', '04-04', '04-01', '05-20', '06-16', '09-22', '10-16'],
  2030: ['02-03', '04-05', '04-21', '05-09', '06-05', '09-12', '10-05'],
  2031: ['01-23', '04-05', '04-13', '05-28', '06-24', '10-01', '10-24'],
  2032: ['02-11', '04-04', '03-28', '05-16', '06-12', '09-19', '10-12'],
  2033: ['01-31', '04-04', '04-17', '05-06', '06-01', '09-08', '10-01'],
  2034: ['02-19', '04-05', '04-09', '05-25', '06-20', '09-27', '10-20'],
  2035: ['02-08', '04-05', '03-25', '05-15', '06-10', '09-16', '10-09'],
  2036: ['01-28', '04-04', '04-13', '05-03', '05-30', '10-04', '10-27'],
  2037: ['02-15', '04-04', '04-05', '05-22', '06-18', '09-24', '10-17'],
  2038: ['02-04', '04-05', '04-25', '05-11', '06-07', '09-13', '10-07'],
  2039: ['01-24', '04-05', '04-10', '04-30', '05-27', '10-01', '10-26'],
  2040: ['02-12', '04-04', '04-01', '05-18', '06-14', '09-20', '10-14'],
  2041: ['02-01', '04-04', '04-21', '05-07', '06-03', '09-10', '10-03'],
  2042: ['01-22', '04-04', '04-06', '05-26', '06-22', '09-28', '10-22'],
  2043: ['02-10', '04-05', '03-29', '05-16', '06-11', '09-17', '10-11'],
  2044: ['01-30', '04-04', '04-17', '05-05', '05-31', '10-05', '10-29'],
  2045: ['02-17', '04-04', '04-09', '05-24', '06-19', '09-25', '10-18'],
};

type Holiday = [date: string, english: string, chinese: string];

function holidaysOf(year: number, feasts: MovingFeasts): Holiday[] {
  const [lunarNewYear, chingMing, easter, buddha, tuenNg, midAutumn, chungYeung] = feasts;
  const on = (monthAndDay: string, daysLater = 0): string => addDays(`${year}-${monthAndDay}`, daysLater);
  return [
    [on('01-01'), "New Year's Day", '元旦'],
    [on(lunarNewYear), "Lunar New Year's Day", '農曆年初一'],
    [on(lunarNewYear, 1), 'Second day of Lunar New Year', '農曆年初二'],
    [on(lunarNewYear, 2), 'Third day of Lunar New Year', '農曆年初三'],
    [on(easter, -2), 'Good Friday', '耶穌受難節'],
    [on(easter, -1), 'Day after Good Friday', '耶穌受難節翌日'],
    [on(easter, 1), 'Easter Monday', '復活節星期一'],
    [on(chingMing), 'Ching Ming Festival', '清明節'],
    [on('05-01'), 'Labour Day', '勞動節'],
    [on(buddha), 'Birthday of the Buddha', '佛誕'],
    [on(tuenNg), 'Tuen Ng Festival', '端午節'],
    [on('07-01'), 'HKSAR Establishment Day', '香港特別行政區成立紀念日'],
    [on('10-01'), 'National Day', '國慶日'],
    [on(midAutumn, 1), 'Day after Mid-Autumn Festival', '中秋節翌日'],
    [on(chungYeung), 'Chung Yeung Festival', '重陽節'],
    [on('12-25'), 'Christmas Day', '聖誕節'],
    [on('12-26'), 'Day after Christmas', '聖誕節翌日'],
  ];
}

function isSunday(date: string): boolean {
  return new Date(date).getUTCDay() === 0;
}

/**
 * A holiday that falls on a Sunday or on another holiday gives the next free day off. The Sunday itself is listed too,
 * since classes meet on Sundays. Names are in both languages, because every family sees the same one.
 */
export function hongKongHolidays(year: number): ClosureDraft[] {
  const feasts = MOVING_FEASTS[year];
  const holidays = feasts ? holidaysOf(year, feasts) : [];
  const names = new Map(holidays.toReversed().map(([date, english, chinese]) => [date, `${english} ${chinese}`]));
  for (const [date, english, chinese] of holidays) {
    if (!isSunday(date) && names.get(date) === `${english} ${chinese}`) continue;
    let dayOff = date;
    while (names.has(dayOff) || isSunday(dayOff)) dayOff = addDays(dayOff, 1);
    names.set(dayOff, `${english} (day in lieu) ${chinese}補假`);
  }
  return [...names]
    .toSorted(([one], [other]) => one.localeCompare(other))
    .map(([date, name]) => ({ name, firstDate: date, lastDate: date, startTime: null, endTime: null }));
}
