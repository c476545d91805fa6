import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';
import { Config } from '../../platform/config.ts';
import { classify, type Failure } from './failure.ts';

/** For the whole exchange: a server that trickles its answers never trips a socket timeout. */
const DEADLINE_MS = 20_000;

@Injectable()
export class Smtp implements OnApplicationShutdown {
  private readonly transport: Transporter | undefined;

  constructor({ smtpUrl }: Config) {
    this.transport = smtpUrl
      ? createTransport({
          url: smtpUrl,
          pool: true,
          // One for each job that the email queue runs at once, so that no mail spends its deadline waiting in line.
          maxConnections: 8,
          maxMessages: 1000,
          // Retrying is the queue's job, where it is counted and checked for relevance.
          maxRequeues: 0,
          connectionTimeout: 10_000,
          greetingTimeout: 10_000,
          disableFileAccess: true,
          disableUrlAccess: true,
        })
      : undefined;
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
      return classify(error);
    } finally {
      clearTimeout(timer);
    }
  }

  /** An open connection would keep the process alive. */
  onApplicationShutdown(): void {
    this.transport?.close();
  }
}
