import { EventEmitter, once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';

const END_OF_MESSAGE = '\r\n.\r\n';

/** Accepts every mail and parses none, so that it takes little of the two sides' CPU. It notes whom each is from and to. */
export async function startSmtpSink() {
  const accepted = new EventEmitter();
  const sockets = new Set<Socket>();

  const server = createServer({ noDelay: true }, (socket) => {
    let [unread, sender, recipient, isInMessage] = ['', '', '', false];
    sockets.add(socket.setEncoding('latin1').on('error', () => {}));
    socket.write('220 sink\r\n');
    function accept() {
      sink.countBySender.set(sender, (sink.countBySender.get(sender) ?? 0) + 1);
      accepted.emit('mail', recipient);
      socket.write('250 accepted\r\n');
    }
    socket.on('data', (text) => {
      unread += text;
      if (!unread.endsWith(isInMessage ? END_OF_MESSAGE : '\r\n')) return;
      if (isInMessage && sink.delayMs) setTimeout(accept, sink.delayMs);
      else if (isInMessage) accept();
      else {
        sender = /^MAIL FROM:<(.*)>/.exec(unread)?.[1] ?? sender;
        recipient = /^RCPT TO:<(.*)>/.exec(unread)?.[1] ?? recipient;
        socket.write(unread === 'DATA\r\n' ? '354 go on\r\n' : '250 ok\r\n');
      }
      isInMessage = unread === 'DATA\r\n';
      unread = '';
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const sink = {
    delayMs: 0,
    countBySender: new Map<string, number>(),
    port: (server.address() as AddressInfo).port,
    /** Resolves once that many more mails have come for learners, all to different addresses. */
    receive(count: number, isCounted = (address: string) => address.startsWith('learner')) {
      const addresses = new Set();
      return new Promise<void>((resolve, reject) => {
        const timer = setTimeout(
          () => reject(new Error(`Only ${addresses.size} of ${count} mails came`)),
          300_000,
        ).unref();
        accepted.on('mail', function note(address) {
          if (!isCounted(address) || addresses.add(address).size < count) return;
          accepted.off('mail', note);
          clearTimeout(timer);
          resolve();
        });
      });
    },
    [Symbol.dispose]() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return sink;
}
