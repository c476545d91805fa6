import { readFile } from 'node:fs/promises';
import { Command, InvalidArgumentError } from 'commander';

const MOST_SECONDS = 86_400;

export function matchCommand(): Command {
  return new Command('match')
    .description('print the best plan for a problem file; needs no database')
    .argument('<file>', 'the waiting requests and tutors, as JSON (see docs/matching.md)')
    .option('--seconds <n>', 'time limit (default: 6 up to 600 requests, 30 above)', parseSeconds)
    .action(match);
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${MOST_SECONDS}.`);
}

async function match(file: string, { seconds }: { seconds?: number }, command: Command): Promise<void> {
  // Loaded here so that the other commands do not pay for it.
  const { planInWorker } = await import('../availability/matching/plan-in-worker.ts');
  const { doubtsAbout, formatPlan, problemOf, readProblemFile } =
    await import('../availability/matching/problem-file.ts');

  const contents = await readFile(file)
    .then(readProblemFile)
    .catch((error: Error) => command.error(`Cannot use ${file}:\n${error.message}`));
  for (const doubt of doubtsAbout(contents)) console.error(`Warning: ${doubt}`);
  console.log(formatPlan(await planInWorker(problemOf(contents), { seconds })));
}
