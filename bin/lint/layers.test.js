import { expect, test } from 'vitest';
import { objectionTo } from './layers.js';

const LAYERS = { auth: ['accounts'], classes: ['lessons', 'seats'] };
const objection = (from, to) => objectionTo(`/app/backend/src/${from}`, `/app/backend/src/${to}`, LAYERS);

test.each([
  ['classes/seats/seats.ts', 'classes/lessons/lesson-rows.ts'],
  ['classes/lessons/lesson-store.ts', 'classes/tables.ts'],
  ['classes/schema.ts', 'classes/seats/seat.views.ts'],
  ['classes/seats/seats.ts', 'auth/accounts/learners.ts'],
  ['classes/tables.ts', 'auth/published.ts'],
  ['classes/seats/enrollment.entity.ts', 'auth/accounts/account.entities.ts'],
])('%s may import %s', (from, to) => expect(objection(from, to)).toBeUndefined());

test.each([
  ['classes/lessons/lesson-store.ts', 'classes/seats/seats.ts', 'lessons comes before seats'],
  ['auth/accounts/learners.ts', 'classes/published.ts', 'auth comes before classes'],
  ['classes/seats/seats.ts', 'auth/tables.ts', 'through its published.ts'],
  ['classes/seats/seats.ts', 'auth/accounts/account.entities.ts', 'through its published.ts'],
  ['classes/rooms/rooms.ts', 'classes/tables.ts', 'Give classes/rooms its place'],
])('%s may not import %s', (from, to, why) => expect(objection(from, to)).toContain(why));
