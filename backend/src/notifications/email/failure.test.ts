import { expect, test } from 'vitest';
import { classify, describeFailure, readFailure } from './failure.ts';

test.each([
  ['RCPT TO', '550 No such user', 'address_refused'],
  ['RCPT TO', '550 <sender@example.com> is not here', 'address_refused'],
  ['RCPT TO', '550 5.1.1 User unknown in relay recipient table', 'address_refused'],
  ['RCPT TO', '553-5.1.3 The recipient address is not valid', 'address_refused'],
  ['DATA', '554 Looks like spam', 'mail_refused'],
  ['DATA', '552 5.3.4 Size exceeds the limit', 'mail_refused'],
  ['RCPT TO', '452 Mailbox full', 'address_deferred'],
  ['DATA', '554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException', 'mail_deferred'],
  ['DATA', '554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException', 'mail_deferred'],
  ['DATA', '554 Transaction failed', 'mail_deferred'],
  ['RCPT TO', '550 5.7.1 Access denied', 'mail_deferred'],
  ['RCPT TO', '550 Quota exceeded', 'mail_deferred'],
  ['DATA', '550 5.4.5 Daily user sending limit exceeded', 'not_admitted'],
  ['RCPT TO', '550 5.7.1 Unable to relay', 'not_admitted'],
  ['RCPT TO', '553 5.7.1 Sender address rejected: not owned by user', 'not_admitted'],
  ['RCPT TO', '550 Your IP is on a blocklist', 'not_admitted'],
  ['DATA', '421 Shutting down', 'not_admitted'],
  ['RCPT TO', '530 Authentication required', 'not_admitted'],
  ['CONN', '554 No service', 'not_admitted'],
  ['AUTH PLAIN', '535 Bad credentials', 'not_admitted'],
  ['MAIL FROM', '553 Not allowed', 'not_admitted'],
])('at %s, "%s" is %s, also when read back from the log', (command, response, code) => {
  const failure = classify({ command, response, responseCode: parseInt(response) });
  expect(failure.code).toBe(code);
  expect(readFailure(describeFailure(failure))).toEqual({ error: failure.summary, errorCode: code });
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
