import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { createTransport, type SendMailOptions, type SMTPPoolOptions, type Transporter } from 'nodemailer';
import { Config } from '../../platform/config.ts';
import { log } from '../../platform/logger.ts';
import { ENCODING_ADVICE, isLoginExposed, type SmtpConfig } from '../../platform/smtp-config.ts';
import { classify, type Failure } from './failure.ts';
import { fetchAccessToken } from './oauth.ts';

/** For the whole exchange: a server that trickles its answers never trips a socket timeout. */
const DEADLINE_MS = 20_000;

function loginOf({ user, password, oauth }: SmtpConfig): SMTPPoolOptions['auth'] {
  if (!oauth) return user ? { user, pass: password } : undefined;
  return {
    type: 'OAuth2',
    user,
    provisionCallback: (_user, _renew, done) =>
      void fetchAccessToken(oauth).then(({ token, expiresAt }) => done(null, token, expiresAt), done),
  };
}

/** Options in the URL's query, such as `requireTLS`, win over these. */
function connect(url: string, smtp: SmtpConfig): Transporter {
  return createTransport({
    url,
    auth: loginOf(smtp),
    requireTLS: smtp.user !== undefined,
    pool: true,
    // The email queue runs as many jobs at once, so no mail spends its deadline waiting in line.
    maxConnections: smtp.connections,
    maxMessages: 1000,
    // Retrying is the queue's job, where it is counted and checked for relevance.
    maxRequeues: 0,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

@Injectable()
export class Smtp implements OnApplicationShutdown {
  private readonly transport: Transporter | undefined;

  constructor(private readonly config: Config) {
    this.transport = config.smtpUrl ? connect(config.smtpUrl, config.smtp) : undefined;
    if (isLoginExposed(config)) {
      log.warn('SMTP_URL lets the password go unencrypted. Add ?requireTLS=true, or use SMTP_USER and SMTP_PASSWORD');
    }
  }

  /** False means that mail stays in the built-in inbox. */
  get isConfigured(): boolean {
    return this.transport !== undefined;
  }

  /** Gives nothing once the server has accepted the mail. */
  async send(message: SendMailOptions): Promise<Failure | undefined> {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
    try {
      await this.transport?.sendMail({ ...message, signal: deadline.signal });
      return undefined;
    } catch (error) {
      const failure = classify(error);
      // Nothing before this can tell that a `%41` in the password was meant as it stands.
      const mayBeMisread = (error as { code?: string }).code === 'EAUTH' && this.config.smtpUrl?.includes('%');
      return mayBeMisread ? { ...failure, detail: `${failure.detail}. ${ENCODING_ADVICE}` } : failure;
    } finally {
      clearTimeout(timer);
    }
  }

  /** An open connection would keep the process alive. */
  onApplicationShutdown(): void {
    this.transport?.close();
  }
}
