import type { LoggerService } from '@nestjs/common';
import { destination, pino, type DestinationStream } from 'pino';
import { currentScope } from './scope.ts';

/** Database and mail errors quote the values that they refused, so only their codes and stack frames are kept. */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, constraint, severity, responseCode, rejected } = error as Error & Record<string, unknown>;
  const quotesValues = [severity, responseCode, rejected].some(Boolean) || error.name.endsWith('Exception');
  return {
    type: error.name,
    code,
    constraint,
    responseCode,
    message: quotesValues ? undefined : error.message.replace(/\S+@\S+/g, '[address]'),
    stack: error.stack
      ?.split('\n')
      .filter((line) => line.startsWith('    at '))
      .map((line) => line.trim()),
  };
}

/** The lines of one turn of the event loop leave in one write, since a busy API answers several requests in each. */
function standardOutput(): DestinationStream {
  const output = destination({ sync: true });
  let unwritten = '';
  function flush(): void {
    if (unwritten) output.write(unwritten);
    unwritten = '';
  }
  process.on('exit', flush);
  return {
    write(line) {
      if (!unwritten) setImmediate(flush);
      unwritten += line;
    },
  };
}

/** JSON lines on standard output. Log ids, never names, addresses or tokens; pass an error as `err`. */
export const log = pino(
  {
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError },
    mixin: () => ({ requestId: currentScope()?.requestId }),
  },
  standardOutput(),
);

export const nestLogger: LoggerService = {
  log: (message: unknown) => log.debug(String(message)),
  warn: (message: unknown) => log.warn(String(message)),
  error: (message: unknown) =>
    log.error({ err: message instanceof Error ? message : new Error(String(message)) }, 'failed'),
};
