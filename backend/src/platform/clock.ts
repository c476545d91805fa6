export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The one source of business time, so that a test can play a whole term in seconds. */
export class Clock {
  now(): Date {
    return new Date();
  }

  /** Negative for the past. */
  in(milliseconds: number): Date {
    return new Date(this.now().getTime() + milliseconds);
  }
}
