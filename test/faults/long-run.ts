/** `npm run faults -- [--seed N] [--faults N] [--bookings N] [--queues redis|postgres] [--disk FOLDER]` */
import { statfsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { MAIL_FAULTS, PROCESS_FAULTS, REDIS_FAULTS, WHATSAPP_FAULTS } from './faults.ts';
import { seededRandom } from './random.ts';
import { DISK_FULL, MID_SEND, runFaults } from './run-faults.ts';

const count = z.coerce.number().int().positive();
const optionsSchema = z.object({
  seed: count.default(1),
  faults: count.default(120),
  bookings: count.default(1000),
  disk: z
    .string()
    .refine(
      (folder) => statfsSync(folder).blocks * statfsSync(folder).bsize <= 2 ** 31,
      'must be on a file system of at most 2 GB, since it gets filled',
    )
    .optional(),
  queues: z.enum(['redis', 'postgres']).default('redis'),
});
const flags = Object.fromEntries(Object.keys(optionsSchema.shape).map((name) => [name, { type: 'string' as const }]));
const { seed, faults, bookings, queues, disk } = optionsSchema.parse(parseArgs({ options: flags }).values);

/** Deals every fault once before it deals any again. */
function* deck(names: string[]): Generator<string, never> {
  const random = seededRandom(seed, names.join());
  for (;;) yield* random.shuffle(names);
}

const serverFaults = deck([
  ...Object.keys({ ...PROCESS_FAULTS, ...(queues === 'redis' && REDIS_FAULTS) }),
  MID_SEND,
  ...(disk ? [DISK_FULL] : []),
]);
const whatsAppFaults = deck(Object.keys(WHATSAPP_FAULTS));
const mailFaults = deck(Object.keys(MAIL_FAULTS));
const rounds: string[][][] = [];
while (rounds.flat(2).length < faults) {
  const [server, whatsApp] = [serverFaults.next().value, whatsAppFaults.next().value];
  const mail = [mailFaults.next().value, mailFaults.next().value];
  rounds.push([...(server === MID_SEND ? [[server, ...mail]] : [[server], mail]), [whatsApp]]);
}

const families = Math.min(400, Math.max(24, Math.ceil(bookings / 40)));
const { broken, blind, ...figures } = await runFaults({
  seed,
  queues,
  families,
  disk,
  pauseMs: 200,
  rounds,
  bookings,
  report: console.log,
});
console.table({ seed, queues, ...figures, brokenPromises: broken.length, blindChecks: blind.length });
for (const line of [...broken.slice(0, 50), ...blind.map((check) => `Sabotage did not bring out "${check}"`)])
  console.error(line);
process.exitCode = broken.length + blind.length > 0 ? 1 : 0;
