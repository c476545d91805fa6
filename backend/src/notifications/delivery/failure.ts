export interface Failure {
  /** `message`: the server refused this recipient or text. `server`: it would have refused any mail. */
  blame: 'message' | 'server';
  isPermanent: boolean;
  /** Fit for a student to read, and for the logs: it quotes nothing. */
  summary: string;
  /** The server's own words, for admins. */
  detail: string;
}

interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
  message?: string;
}

/** "Log in first" and "relaying denied" come at RCPT TO, but are about our configuration. */
const NOT_ADMITTED = /^530|relay(ing)?( access)? (denied|not permitted)/i;
const SHUTTING_DOWN = 421;

/** Only a 5xx at RCPT TO or DATA is final. At the greeting, AUTH or MAIL FROM it is ours to fix, so the mail is kept. */
export function classify(error: unknown): Failure {
  const { code, command, response = '', responseCode, message = '' } = error as SmtpError;
  const detail = (response || message).replaceAll('\0', '').slice(0, 500);
  if (!responseCode) {
    const isSlow = code === 'EABORT' || code === 'ETIMEDOUT';
    const summary = isSlow ? 'The mail server did not answer in time' : 'The mail server could not be reached';
    return { blame: 'server', isPermanent: false, summary, detail };
  }
  const isAboutMessage =
    (command === 'RCPT TO' || command === 'DATA') && responseCode !== SHUTTING_DOWN && !NOT_ADMITTED.test(response);
  if (!isAboutMessage) {
    const summary = `The mail server is not taking the school's mail (${responseCode})`;
    return { blame: 'server', isPermanent: false, summary, detail };
  }
  const isPermanent = responseCode >= 500;
  const what = command === 'RCPT TO' ? 'this address' : 'this mail';
  const summary = `The mail server refused ${what}${isPermanent ? '' : ' for now'} (${responseCode})`;
  return { blame: 'message', isPermanent, summary, detail };
}

/** The summary and the detail, a line each, as the log stores them. */
export function describeFailure({ summary, detail }: Failure): string {
  return `${summary}\n${detail}`;
}

export function summaryOf(description: string): string {
  return description.split('\n')[0] ?? description;
}
