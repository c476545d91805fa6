import { expect, test } from 'vitest';
import { businessDaysBefore } from './business-days.ts';

test.each([
  ['Thursday', '2027-03-04T10:00', '2027-03-01T10:00'],
  ['Monday, across the weekend', '2027-03-08T10:00', '2027-03-03T10:00'],
  ['Monday while it is still Sunday in UTC', '2027-03-08T01:00', '2027-03-03T01:00'],
  ['Saturday', '2027-03-06T15:00', '2027-03-03T00:00'],
  ['Sunday, which adds nothing to Saturday', '2027-03-07T23:00', '2027-03-03T00:00'],
])('three business days before %s', (_day, now, expected) => {
  expect(businessDaysBefore(new Date(`${now}+08:00`), 3, 'Asia/Hong_Kong')).toEqual(new Date(`${expected}+08:00`));
});
