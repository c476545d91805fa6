import type { SeatDates } from '../events.ts';

export function coversDate({ startsOn, endsOn }: SeatDates, date: string): boolean {
  return (startsOn ?? date) <= date && date <= (endsOn ?? date);
}
