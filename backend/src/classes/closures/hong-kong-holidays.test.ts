import { expect, test } from 'vitest';
import { hongKongHolidays } from './hong-kong-holidays.ts';

const daysOff = (year: number) =>
  hongKongHolidays(year)
    .filter(({ firstDate }) => new Date(firstDate).getUTCDay() !== 0)
    .map(({ firstDate }) => firstDate.slice(5));

test('a holiday on a Sunday or on another holiday gives the next free day', () => {
  expect(daysOff(2026).join(' ')).toBe(
    '01-01 02-17 02-18 02-19 04-03 04-04 04-06 04-07 05-01 05-25 06-19 07-01 09-26 10-01 10-19 12-25 12-26',
  );
  expect(daysOff(2027).join(' ')).toBe(
    '01-01 02-06 02-08 02-09 03-26 03-27 03-29 04-05 05-01 05-13 06-09 07-01 09-16 10-01 10-08 12-25 12-27',
  );
});

test('Sunday classes do not meet on a festival', () => {
  expect(hongKongHolidays(2027)).toContainEqual(
    expect.objectContaining({ firstDate: '2027-02-07', name: 'Second day of Lunar New Year 農曆年初二' }),
  );
});

test('every year in the table has 17 days off', () => {
  for (let year = 2026; year <= 2045; year++) expect(daysOff(year), String(year)).toHaveLength(17);
  expect(hongKongHolidays(2046)).toEqual([]);
});
