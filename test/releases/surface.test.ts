import { beforeAll, describe, expect, test } from 'vitest';
import { TEST_START } from '../support/test-clock.ts';
import { startBuiltSchool } from './freeze/built-school.ts';
import { RELEASES } from './frozen.ts';
import { surfaceOf } from './surface.ts';

let present;

beforeAll(async () => {
  const school = await startBuiltSchool(TEST_START);
  present = await surfaceOf(school).finally(school.stop);
});

const missingFrom = (now: unknown[] = [], released: unknown[] = []) => released.filter((item) => !now.includes(item));

describe.each(RELEASES)('of release $number', ({ read }) => {
  const released = read('surface');

  test('every error code is still raised, with its status', () => {
    const pairsOf = ({ errors }) =>
      Object.entries(errors).flatMap(([code, statuses]) => statuses.map((status) => `${status} ${code}`));
    expect(missingFrom(pairsOf(present), pairsOf(released))).toEqual([]);
    expect(missingFrom(present.messageKeys, released.messageKeys)).toEqual([]);
  });

  test.each(Object.keys(released.commands))('`%s` takes the same arguments and flags', (name) => {
    const [was, now] = [released.commands[name], present.commands[name]];
    expect(now?.arguments.slice(0, was.arguments.length)).toEqual(was.arguments);
    expect(now.arguments.slice(was.arguments.length)).not.toContain('required');
    for (const [flag, { choices, ...meaning }] of Object.entries(was.flags)) {
      expect(now.flags[flag], flag).toMatchObject(meaning);
      expect(missingFrom(now.flags[flag].choices, choices), flag).toEqual([]);
    }
  });

  test('every setting has the same default, and is read in the same way', () => {
    expect(present.environment).toMatchObject(released.environment);
    expect(present.settings).toMatchObject(released.settings);
  });

  test('every job that an upgrade may find owed has a handler', () => {
    const owed = Object.entries(released.jobs).filter(([, kind]) => kind !== 'sweep');
    expect(present.jobs).toMatchObject(Object.fromEntries(owed));
  });
});
