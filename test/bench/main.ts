/** `npm run bench -- [--json] [--rounds N] [--only KEY,KEY]`. docs/performance.md has the method. */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureChain } from './scenarios/chain.ts';
import { measureGrowth } from './scenarios/growth.ts';
import { measureMailLatency, measureReminders, measureReplicas } from './scenarios/mail.ts';
import { THROUGHPUT_KEYS, measureThroughput } from './scenarios/throughput.ts';
import { measureWholeSchoolGrowth } from './scenarios/whole-school.ts';
import { memory, startDatabaseServer } from './stage.ts';

const USUAL_KEYS = [...THROUGHPUT_KEYS, 'reminders', 'growth', 'wholeSchoolGrowth', 'mailP95Ms'];
const ON_REQUEST_KEYS = ['chain', 'replicas'];

const { values } = parseArgs({
  options: { json: { type: 'boolean' }, rounds: { type: 'string', default: '5' }, only: { type: 'string' } },
});
const rounds = Number(values.rounds);
const keys = values.only?.split(',') ?? USUAL_KEYS;
if (
  !(Number.isInteger(rounds) && rounds >= 1) ||
  !keys.every((key) => [...USUAL_KEYS, ...ON_REQUEST_KEYS].includes(key))
) {
  console.error(
    `--rounds takes a whole number from 1, and --only some of: ${[...USUAL_KEYS, ...ON_REQUEST_KEYS].join(', ')}`,
  );
  process.exit(2);
}

async function measure() {
  await using _server = await startDatabaseServer();
  const figures = await measureThroughput(
    rounds,
    THROUGHPUT_KEYS.filter((key) => keys.includes(key)),
  );
  if (keys.includes('reminders')) figures.reminders = await measureReminders(rounds);
  if (keys.includes('growth')) figures.growth = await measureGrowth(rounds, { classes: 600, learners: 5000 });
  if (keys.includes('wholeSchoolGrowth')) figures.wholeSchoolGrowth = await measureWholeSchoolGrowth(rounds);
  if (keys.includes('mailP95Ms')) figures.mailP95Ms = await measureMailLatency();
  if (keys.includes('chain')) figures.chain = await measureChain(rounds);
  if (keys.includes('replicas')) await measureReplicas();
  return { ...figures, apiRssMb: Math.round(memory.apiPeakMb) };
}

console.log(
  `Node ${process.version} on ${cpus().length} × ${cpus()[0].model}. Each figure is a median, with the range of the rounds.\n`,
);
const figures = await measure();
if (figures.apiRssMb) console.log(`peak resident memory of the API: ${figures.apiRssMb} MB`);
if (values.json) console.log(JSON.stringify(figures));
