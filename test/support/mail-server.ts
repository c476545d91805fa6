import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';

export interface ReceivedMail {
  to: string;
  subject: string;
  text: string;
  html: string;
  messageId: string;
  headers: Map<string, unknown>;
  attachments: { filename?: string; contentType: string; content: Buffer }[];
}

function refusalOf(answer: number | string | undefined) {
  if (!answer) return null;
  return Object.assign(new Error(`${answer}`.slice(4) || 'Refused'), { responseCode: parseInt(`${answer}`) });
}

/** A real SMTP server on loopback that keeps what it accepts. */
export async function startMailServer(options: SMTPServerOptions = {}) {
  const mailbox = {
    url: '',
    all: [] as ReceivedMail[],
    /** Gives an SMTP code or a whole answer with which to refuse a recipient, or nothing to accept. */
    refuse: (_recipient: string): number | string | undefined => undefined,
    /** The same, once the text has been sent. */
    refuseText: (): string | undefined => undefined,
    to: (address: string) => mailbox.all.filter((mail) => mail.to === address),
    clear: () => void mailbox.all.splice(0),
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };

  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _session, done) {
      done(refusalOf(mailbox.refuse(address)));
    },
    async onData(stream, { envelope }, done) {
      // A sender that is killed leaves half a message, which no mail server would keep.
      const whole = await simpleParser(stream).catch(() => undefined);
      if (!whole) return done(new Error('Cut off'));
      const { subject = '', text = '', html, messageId = '', headers, attachments } = whole;
      const refusal = refusalOf(mailbox.refuseText());
      if (refusal) return done(refusal);
      for (const { address } of envelope.rcptTo) {
        mailbox.all.push({ to: address, subject, text, html: html || '', messageId, headers, attachments });
      }
      done();
    },
    ...options,
  });
  server.on('error', () => {});
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  mailbox.url = `smtp://127.0.0.1:${listener.address().port}`;
  return mailbox;
}
