import type { LoggerService } from '@nestjs/common';
import { destination, pino } from 'pino';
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
    errors: error instanceof AggregateError ? error.errors.slice(0, 5).map(describeError) : undefined,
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
  destination({ sync: true }),
);

export const nestLogger: LoggerService = {
  log: (message: unknown) => log.debug(String(message)),
  warn: (message: unknown) => log.warn(String(message)),
  error: (message: unknown) =>
    log.error({ err: message instanceof Error ? message : new Error(String(message)) }, 'failed'),
};
