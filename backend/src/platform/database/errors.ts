interface PostgresFailure {
  code?: string;
  constraint?: string;
}

/** MikroORM copies the driver's fields onto its own exceptions, so one reading serves both. */
function failureOf(error: unknown): PostgresFailure {
  return error instanceof Error ? (error as PostgresFailure) : {};
}

export function violates(error: unknown, constraint: string): boolean {
  return failureOf(error).constraint === constraint;
}

export function isDeadlock(error: unknown): boolean {
  return failureOf(error).code === '40P01';
}

const SOCKET_CODES = ['ECONNREFUSED', 'ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'EHOSTUNREACH', 'ENOTFOUND', 'EAI_AGAIN'];
/** Connection exceptions, exhausted resources, and a server that is starting or stopping. */
const SERVER_STATES = /^(08|53|57P)/;
/** The driver gives these no code. */
const DRIVER_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|not queryable|Query read timeout/;

export function isDatabaseUnavailable(error: unknown): boolean {
  const { code = '' } = failureOf(error);
  return SOCKET_CODES.includes(code) || SERVER_STATES.test(code) || DRIVER_MESSAGES.test(String(error));
}
