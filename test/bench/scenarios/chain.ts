import { Matcher } from '../../../dist/backend/availability/runs/matcher.js';
import { Database } from '../../../dist/backend/platform/database/database.js';
import { drive } from '../load.ts';
import { compare, inTurns } from '../statistics.ts';
import { asAdmin, measureGrowth, type GrownSchool } from './growth.ts';

/** Work whose job is to read the whole school or the whole pool, so about ten times is the ratio to expect. */
const WHOLE_SCHOOL_READS: Record<string, string> = {
  'student search': '/admin/students?limit=24&q=Learner%201',
  'students not booked': '/admin/students?limit=24&status=not_booked',
  'students by longest wait': '/admin/students?limit=24&sort=wait',
  'students export': '/admin/students.csv',
  'proposals page': '/admin/proposals?limit=25',
  'mail log': '/admin/emails?limit=25',
  trends: '/admin/trends',
};

async function matchingMs({ app }: GrownSchool) {
  const began = performance.now();
  await app.get(Database).transaction(() => app.get(Matcher).run());
  return performance.now() - began;
}

async function measureWholeSchoolWork(rounds: number, large: GrownSchool, small: GrownSchool) {
  const names: [string, string] = [large.name, small.name];
  compare('one matching run, ms', names, [[await matchingMs(large)], [await matchingMs(small)]]);
  for (const [name, path] of Object.entries(WHOLE_SCHOOL_READS)) {
    const timeIn = (school: GrownSchool) => async () =>
      (await drive(school.origin, 1, 1, () => asAdmin(path))).latencies[0];
    compare(`${name}, ms`, names, await inTurns(rounds, timeIn(large), timeIn(small)));
  }
}

export function measureChain(rounds: number) {
  return measureGrowth(rounds, { classes: 6000, learners: 50_000 }, (large, small) =>
    measureWholeSchoolWork(rounds, large, small),
  );
}
