import { Clock, DAY } from '../platform/clock.ts';

/** The real time, except while the sample school's past is being written. */
export class DemoClock extends Clock {
  daysAgo = 0;

  override now(): Date {
    return new Date(Date.now() - this.daysAgo * DAY);
  }
}
