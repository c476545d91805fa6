import type { RequestView } from '../../contract/availability.ts';
import { STUDENT_STATUSES, type Place, type Student } from '../../contract/students.ts';

/** Where a learner stands, given their current places and open requests. */
export function statusesOf(
  places: readonly Place[],
  requests: readonly RequestView[],
  longWaitDays: number,
): Pick<Student, 'status' | 'statuses' | 'daysSinceSubmitted'> {
  const waits = requests.filter(({ status }) => status === 'waiting').map(({ waitedDays }) => waitedDays);
  const daysSinceSubmitted = waits.length > 0 ? Math.max(...waits) : null;

  const applying = new Set<string>(places.map(({ status }) => status));
  if (daysSinceSubmitted !== null) applying.add(daysSinceSubmitted >= longWaitDays ? 'long_wait' : 'available');
  if (requests.some(({ status }) => status === 'paused')) applying.add('paused');

  const [status = 'not_booked', ...others] = STUDENT_STATUSES.filter((candidate) => applying.has(candidate));
  return { status, statuses: [status, ...others], daysSinceSubmitted };
}
