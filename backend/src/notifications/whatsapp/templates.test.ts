import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { WHATSAPP_TEMPLATES } from '../../contract/channels.ts';
import { LOCALES } from '../../contract/choices.ts';
import { bodyOf, fitsWhole, variablesOf } from './templates.ts';
import { readEvents } from './webhook-events.ts';

const text = fc.string({
  unit: fc.constantFrom('a', '𨋢', '。', ' ', '     ', '\n', '\r\n', '\t', '\u2028', '{{1}}'),
  maxLength: 400,
  size: 'max',
});
const LINK = 'Log in: https://example.com/login-link?token=sample';

test('whatever the names and words, a message keeps to what Meta takes, and keeps its link', () => {
  const longest = Math.max(
    ...WHATSAPP_TEMPLATES.flatMap((name) =>
      LOCALES.map((locale) => bodyOf(name, locale).replace(/{{\d}}/g, '').length),
    ),
  );
  fc.assert(
    fc.property(text, text, fc.array(text, { maxLength: 4 }), (name, brand, lines) => {
      const variables = variablesOf(name, brand, { lines, closing: LINK });
      for (const variable of variables) expect(variable).not.toMatch(/^$|[\n\r\t\u2028]| {5}|\p{Cs}/u);
      expect(longest + variables.join('').length).toBeLessThanOrEqual(1024);
      expect(variables[2].endsWith(LINK)).toBe(true);
      expect(variablesOf(name, brand, { lines })[2].endsWith('…')).toBe(!fitsWhole(lines));
    }),
    { seed: 16 },
  );
});

test('no webhook body makes its reader throw, or hides a good reply beside it', () => {
  const good = { id: 'wamid.1', from: '85255550000', type: 'button', button: { text: 'Stop' } };
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (junk, more) => {
      expect(readEvents(junk).receipts).toEqual([]);
      const value = {
        statuses: [junk],
        contacts: more,
        messages: [more, { ...good, id: 'wamid.2', button: junk }, good],
      };
      expect(readEvents({ entry: [junk, { changes: [more, { value }] }] }).replies.at(-1)).toMatchObject({
        metaId: 'wamid.1',
        isStop: true,
      });
    }),
    { seed: 16 },
  );
});
