import { Clock } from '../../backend/src/platform/clock.ts';

/** Monday 1 March 2027, 10:00 AM in Hong Kong. */
export const TEST_START = '2027-03-01T10:00+08:00';

/** Stands still until a test moves it. */
export class TestClock extends Clock {
  private time = new Date(TEST_START).getTime();

  override now() {
    return new Date(this.time);
  }

  set(instant: string | Date) {
    this.time = new Date(instant).getTime();
  }

  advance(milliseconds: number) {
    this.time += milliseconds;
  }
}
