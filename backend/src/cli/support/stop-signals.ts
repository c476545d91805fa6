const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** One Ctrl-C arrives several times: from the terminal, and passed on by npm and by the launcher. */
const ECHO_MS = 1500;

export interface StopSignals {
  /** Finish what is in hand, then stop. */
  asked: Promise<void>;
  /** Asked a second time: stop now. */
  insisted: Promise<void>;
}

export function listenForStop(): StopSignals {
  const asked = Promise.withResolvers<void>();
  const insisted = Promise.withResolvers<void>();
  let firstAskedAt: number | undefined;
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      firstAskedAt ??= performance.now();
      asked.resolve();
      if (signal === 'SIGINT' && performance.now() - firstAskedAt > ECHO_MS) insisted.resolve();
    });
  }
  // The launcher holds the other end of this channel, which closes if it is killed.
  process.on('disconnect', () => asked.resolve());
  if (process.connected === false) asked.resolve();
  // A closed terminal must not cut the shutdown short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  return { asked: asked.promise, insisted: insisted.promise };
}
