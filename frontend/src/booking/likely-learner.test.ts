import { expect, it } from 'vitest';
import { likelyLearner } from './likely-learner.ts';

const FAMILY = [
  { id: 'parent', ageBand: 'adult', isHolder: true },
  { id: 'teen', ageBand: 'secondary' },
  { id: 'twin', ageBand: 'kindergarten' },
  { id: 'other twin', ageBand: 'kindergarten' },
];

it.each([
  ['conversational:kindergarten', [], 'twin'],
  ['conversational:kindergarten', ['twin'], 'other twin'],
  ['conversational:primary', [], 'teen'],
  ['exam:IB HL:Year 1', [], 'teen'],
  ['hsk:3:adult', [], 'parent'],
  [null, [], 'parent'],
  [null, ['twin'], 'other twin'],
])('a class at %s that already holds %j is probably for the %s', (track, placed, id) =>
  expect(likelyLearner(FAMILY, track, placed).id).toBe(id),
);
