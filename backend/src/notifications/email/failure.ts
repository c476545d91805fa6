/** What a mail server's refusal means. Providers refuse a sender or a spent quota as late as RCPT TO or DATA. */
import { MAIL_FAILURES, MAIL_FAILURE_CODES, type MailFailure } from '../../contract/mail-failures.ts';

export interface Failure {
  code: MailFailure;
  /** Fit for the logs: it quotes nothing. */
  summary: string;
  /** The server's own words, for staff. */
  detail: string;
}

interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
  message?: string;
}

/** RFC 3463's subject and detail, such as `1.1` in `550 5.1.1`. */
const ENHANCED_CODE = /^\d{3}[ -]#?[45]\.(\d+\.\d+)/;
const BAD_RECIPIENT = /^(1\.([1236]|10)|2\.[12])$/;
const BAD_TEXT = /^(2\.3|3\.4|6\.\d+)$/;

const BLAMES_SCHOOL =
  /^(421|530)|relay|authenticat|sender|sending|\b(rate|daily|hourly|per (hour|day)|client host|ip|spamhaus)\b|(block|black) ?list/i;
const BLAMES_RECIPIENT =
  /no such (user|mailbox|recipient)|(user|recipient) (unknown|not found)|unknown (user|recipient)/i;
const BLAMES_TEXT = /\b(spam|virus|malware|too (large|big))\b/i;

function codeOf({ code, command, response = '', responseCode }: SmtpError): MailFailure {
  if (code === 'EOAUTH2' || code === 'EAUTH') return 'not_admitted';
  if (!responseCode) return code === 'EABORT' || code === 'ETIMEDOUT' ? 'timed_out' : 'unreachable';
  if (command !== 'RCPT TO' && command !== 'DATA') return 'not_admitted';

  const isAtRecipient = command === 'RCPT TO';
  const status = ENHANCED_CODE.exec(response)?.[1];
  // An address such as spam@example.com must not be read as a reason.
  const words = response.replace(/\S+@\S+/g, '');
  const refused = isAtRecipient ? 'address_refused' : 'mail_refused';
  const deferred = isAtRecipient ? 'address_deferred' : 'mail_deferred';
  // Postfix says "5.1.1 User unknown in relay recipient table", so a telling code outweighs the words.
  if (responseCode >= 500 && (isAtRecipient ? BAD_RECIPIENT : BAD_TEXT).test(status ?? '')) return refused;
  if (BLAMES_SCHOOL.test(words)) return 'not_admitted';
  if (responseCode < 500) return deferred;
  // With nothing more said, RFC 5321 gives these three one meaning: there is no such mailbox.
  const isNoMailbox = !status && [550, 551, 553].includes(responseCode) && !/quota|limit|block|policy/i.test(words);
  const isClear = isAtRecipient ? isNoMailbox || BLAMES_RECIPIENT.test(words) : BLAMES_TEXT.test(words);
  return isClear ? refused : 'mail_deferred';
}

export function classify(error: unknown): Failure {
  const { response, responseCode, message = '' } = error as SmtpError;
  const code = codeOf(error as SmtpError);
  const summary = MAIL_FAILURES[code].en + (responseCode ? ` (${responseCode})` : '');
  // The message, unlike the response, says at which step it came, as in "Error upgrading connection with STARTTLS".
  return { code, summary, detail: (message || response || '').replaceAll('\0', '').slice(0, 500) };
}

/** The summary and the detail, a line each, as the log stores them. */
export function describeFailure({ summary, detail }: Failure): string {
  return `${summary}\n${detail}`;
}

/** The reverse of `describeFailure`, without the server's own words. */
export function readFailure(description: string | null): { error: string | null; errorCode: MailFailure | null } {
  const error = description?.split('\n')[0] ?? null;
  const words = error?.replace(/ \(\d+\)$/, '');
  return { error, errorCode: MAIL_FAILURE_CODES.find((code) => MAIL_FAILURES[code].en === words) ?? null };
}
