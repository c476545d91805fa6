import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';

export const SMTP_STAGES = ['greeting', 'ehlo', 'mail', 'rcpt', 'data', 'body'] as const;
export type SmtpStage = (typeof SMTP_STAGES)[number];

/** What the server does at one stage of every conversation, in place of its usual answer. */
export interface SmtpFault {
  stage: SmtpStage;
  action: '4xx' | '5xx' | 'hang' | 'trickle' | 'drop';
}

export interface Delivery {
  messageId: string;
  recipient: string;
  at: number;
  /** We kept the mail, but the sender was never told so. */
  wasCutOff: boolean;
}

const USUAL_ANSWERS = { greeting: 220, ehlo: 250, mail: 250, rcpt: 250, data: 354, body: 250 };
const COMMAND_STAGES: Record<string, SmtpStage> = {
  EHLO: 'ehlo',
  HELO: 'ehlo',
  MAIL: 'mail',
  RCPT: 'rcpt',
  DATA: 'data',
};

/** A loopback SMTP server that misbehaves on request. It speaks the protocol itself, since no library will. */
export class FaultySmtp {
  readonly deliveries: Delivery[] = [];
  /** Addresses whose mail got a 5xx that is about that one message, after which a sender must not try again. */
  readonly rejected = new Set<string>();
  readonly port: number;
  #fault?: SmtpFault;
  #struck = Promise.withResolvers<void>();
  readonly #sockets = new Set<Socket>();
  readonly #stalled = new Set<Socket>();
  readonly #server = createServer((socket) => this.#converse(socket));

  constructor(port: number) {
    this.port = port;
  }

  async start() {
    await once(this.#server.listen(this.port, '127.0.0.1'), 'listening');
  }

  /** From now on, connections are refused. */
  stop() {
    this.#server.close();
    this.#dropConnections();
  }

  /** Resolves when a conversation has met the fault. */
  misbehave(fault: SmtpFault) {
    this.#fault = fault;
    this.#struck = Promise.withResolvers();
    // A sender that keeps its connections open would otherwise never come to these stages again.
    if (fault.stage === 'greeting' || fault.stage === 'ehlo') this.#dropConnections();
    return this.#struck.promise;
  }

  /** Stalled conversations are dropped, unless the sender is to be left to find its own way out of them. */
  behave({ releaseStalled = true } = {}) {
    this.#fault = undefined;
    if (releaseStalled) for (const socket of this.#stalled) socket.destroy();
  }

  get stalledConversations() {
    return this.#stalled.size;
  }

  #dropConnections() {
    // Ending, unlike destroying, lets an answer that is on its way arrive: these drops cut off no finished send.
    for (const socket of this.#sockets) socket.end();
  }

  #converse(socket: Socket) {
    this.#sockets.add(socket);
    socket.setNoDelay().setEncoding('latin1');
    socket.on('error', () => socket.destroy());
    socket.on('close', () => [this.#sockets, this.#stalled].forEach((set) => set.delete(socket)));
    let received = '';
    let recipient = '';
    let isInBody = false;

    socket.on('data', (chunk: string) => {
      received += chunk;
      while (!this.#stalled.has(socket) && socket.writable) {
        const terminator = isInBody ? '\r\n.\r\n' : '\r\n';
        const end = received.indexOf(terminator);
        if (end < 0) return;
        const text = received.slice(0, end);
        received = received.slice(end + terminator.length);
        const stage = isInBody ? 'body' : COMMAND_STAGES[text.slice(0, 4).toUpperCase()];
        if (stage === 'rcpt') recipient = /<(.*?)>/.exec(text)?.[1] ?? '';
        if (!stage) {
          if (/^QUIT/i.test(text)) return void socket.end('221 Bye\r\n');
          socket.write('250 OK\r\n');
          continue;
        }
        const action = this.#answer(socket, stage);
        if (action === '5xx' && ['rcpt', 'data', 'body'].includes(stage)) this.rejected.add(recipient);
        if (stage === 'body' && action !== '4xx' && action !== '5xx') {
          const messageId = /^Message-ID:\s*(<.*?>)/im.exec(text)?.[1] ?? '';
          this.deliveries.push({ messageId, recipient, at: Date.now(), wasCutOff: action !== undefined });
        }
        isInBody = stage === 'data' && !action;
      }
    });
    this.#answer(socket, 'greeting');
  }

  #answer(socket: Socket, stage: SmtpStage) {
    const action = this.#fault?.stage === stage ? this.#fault.action : undefined;
    if (!action) socket.write(`${USUAL_ANSWERS[stage]} OK\r\n`);
    if (action === '4xx') socket.write('451 Try again later\r\n');
    if (action === '5xx') socket.write(stage === 'rcpt' ? '550 5.1.1 No such user\r\n' : '554 5.6.0 Refused\r\n');
    if (action === 'drop') socket.destroy();
    if (action === 'hang' || action === 'trickle') this.#stalled.add(socket);
    if (action === 'trickle') {
      const timer = setInterval(() => socket.write(`${USUAL_ANSWERS[stage]}-still here\r\n`), 200);
      socket.once('close', () => clearInterval(timer));
    }
    if (action) this.#struck.resolve();
    return action;
  }
}
