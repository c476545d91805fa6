import { expect, it } from 'vitest';
import { fitToLimit, keepPrefix } from './typing.ts';

it.each([
  ['+852', '9', 'insertText', '+8529'],
  ['+852 6123 4567', '9', 'insertText', '+8529'],
  ['+852', '+', 'insertText', '+'],
  ['+852', '9123 4567', 'insertFromPaste', '9123 4567'],
  ['+852', '852', 'deleteContentBackward', '+852'],
  ['+44', '', 'deleteContentBackward', '+852'],
])('a phone field that goes from %j to %j by %s holds %j', (before, after, inputType, held) =>
  expect(keepPrefix(before, after, inputType)).toBe(held),
);

it('keeps the end of a full answer that is typed into, and counts a rare character once', () => {
  expect(fitToLimit('abXcde', 3, 5)).toEqual({ text: 'abcde', caret: 2 });
  expect(fitToLimit('aXYZde', 4, 5)).toEqual({ text: 'aXYde', caret: 3 });
  expect(fitToLimit('𨋢𨋢𨋢', 6, 2)).toEqual({ text: '𨋢𨋢', caret: 4 });
  expect(fitToLimit('abc', 1, 5)).toEqual({ text: 'abc', caret: 1 });
});
