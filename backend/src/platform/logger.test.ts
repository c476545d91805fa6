import { expect, test } from 'vitest';
import { describeError } from './logger.ts';

test.each([
  Object.assign(new Error('invalid input syntax for type uuid: "Sample Secret"'), { severity: 'ERROR', code: '22P02' }),
  Object.assign(new Error(`insert into users values ('Sample Secret')`), { name: 'DriverException' }),
  Object.assign(new Error('550 no mailbox for Sample Secret'), { responseCode: 550 }),
  new Error('could not reach Secret@example.com'),
])('a logged error leaves out the values that it quotes: %s', (error) => {
  const logged = JSON.stringify(describeError(error));
  expect(logged).not.toContain('Secret');
  expect(logged).toContain('logger.test.ts');
});

test('a sweep that went on past bad records logs their causes', () => {
  const failed = new AggregateError([new RangeError('no such week')], '1 of its records failed');
  expect(describeError(failed)).toMatchObject({ errors: [{ type: 'RangeError', message: 'no such week' }] });
});
