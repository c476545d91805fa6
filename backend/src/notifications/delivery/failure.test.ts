import { expect, test } from 'vitest';
import { classify } from './failure.ts';

test.each([
  ['RCPT TO', '550 No such user', 'message', true],
  ['DATA', '554 Looks like spam', 'message', true],
  ['RCPT TO', '452 Mailbox full', 'message', false],
  ['DATA', '421 Shutting down', 'server', false],
  ['RCPT TO', '530 Authentication required', 'server', false],
  ['RCPT TO', '554 5.7.1 Relay access denied', 'server', false],
  ['CONN', '554 No service', 'server', false],
  ['AUTH PLAIN', '535 Bad credentials', 'server', false],
  ['MAIL FROM', '553 Sender not allowed', 'server', false],
])('at %s, "%s" is blamed on the %s (final: %s)', (command, response, blame, isPermanent) => {
  expect(classify({ command, response, responseCode: parseInt(response) })).toMatchObject({ blame, isPermanent });
});

test('the summary, which students and logs see, quotes neither an address nor a host', () => {
  const errors = [
    { command: 'RCPT TO', responseCode: 550, response: '550 <someone@example.com> unknown' },
    { code: 'ESOCKET', message: 'connect ECONNREFUSED mail.example.com:25' },
  ];
  for (const { summary, detail } of errors.map(classify)) {
    expect(summary).not.toContain('example.com');
    expect(detail).toContain('example.com');
  }
});
