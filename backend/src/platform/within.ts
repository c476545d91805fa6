export class TookTooLong extends Error {}

/** Stops waiting for `work` after a time. The work itself goes on. */
export function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result> {
  const { promise: timeout, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => reject(new TookTooLong(`No answer within ${milliseconds} ms`)), milliseconds);
  return Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}
