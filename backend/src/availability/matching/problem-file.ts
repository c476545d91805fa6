import { isNil, range } from 'es-toolkit';
import { difference, union } from 'es-toolkit/array';
import { z } from 'zod';
import { DEFAULT_GRID, marksOn } from '../../contract/marks.ts';
import { dayAndTime, TIME_STEP } from '../../contract/week.ts';
import type { Plan, MatchingProblem } from './problem.ts';

const MOST_FAULTS_SHOWN = 10;
const MOST_ROOMS = 500;
/** Every two of them are a pair to plan for. */
const LARGEST_FAMILY = 40;

export class ProblemFileError extends Error {}

function mustBe(expected: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined ? 'is missing' : `must be ${expected}, not ${JSON.stringify(input).slice(0, 60)}`,
  };
}

function wholeNumber(least: number, most: number): z.ZodNumber {
  const message = { ...mustBe(`a whole number from ${least} to ${most}`), abort: true };
  return z.number(message).refine((value) => Number.isInteger(value) && value >= least && value <= most, message);
}

function listOf<Entry extends z.ZodType<{ id: string }>>(entry: Entry): z.ZodArray<Entry> {
  return z.array(entry, mustBe('a list')).superRefine((entries, context) => {
    const firstUse = new Map<string, number>();
    for (const [index, { id }] of entries.entries()) {
      const first = firstUse.get(id);
      if (first === undefined) firstUse.set(id, index);
      else context.addIssue({ code: 'custom', path: [index, 'id'], message: `is already used by entry [${first}]` });
    }
  });
}

// Spaces around a name, or another spelling of the same accents, would silently make a second track or student.
const name = z.string(mustBe('text')).trim().normalize().min(1, 'is empty');
const id = z.string(mustBe('text')).min(1, 'is empty');
const ON_GRID = new Set(marksOn(DEFAULT_GRID));
const MARK = mustBe('a half hour from Monday to Saturday, 8:00 AM to 8:00 PM, written like "Monday-7:30 PM"');
const marks = z.array(
  z.string(MARK).refine((mark) => ON_GRID.has(mark), MARK),
  mustBe('a list'),
);

const request = z.object(
  {
    id,
    student: name,
    course: name,
    track: name,
    waitedDays: wholeNumber(0, 36_500),
    marks,
    ifNeeded: marks.nullish(),
    family: name.nullish(),
  },
  mustBe('an object'),
);
const tutor = z.object(
  { id, courses: z.array(name, mustBe('a list')), maxClasses: wholeNumber(0, 1_000_000), marks },
  mustBe('an object'),
);
const fields = {
  lessonMinutes: wholeNumber(TIME_STEP, 720).multipleOf(TIME_STEP, mustBe(`a multiple of ${TIME_STEP}`)),
  minSize: wholeNumber(1, 10_000),
  maxSize: wholeNumber(1, 10_000),
  requests: listOf(request),
  tutors: listOf(tutor).nullish(),
  rooms: wholeNumber(0, MOST_ROOMS).nullish(),
};
const problemFile = z.object(fields, mustBe('an object')).superRefine(({ minSize, maxSize, requests }, context) => {
  for (const [family, own] of Map.groupBy(requests, (one) => one.family)) {
    if (!family || own.length <= LARGEST_FAMILY) continue;
    const message = `has ${own.length} in the family ${JSON.stringify(family)}, and the most is ${LARGEST_FAMILY}`;
    context.addIssue({ code: 'custom', path: ['requests'], message });
  }
  if (minSize <= maxSize) return;
  context.addIssue({ code: 'custom', path: ['minSize'], message: `(${minSize}) is above maxSize (${maxSize})` });
});

export type ProblemFile = z.infer<typeof problemFile>;

/** Throws a `ProblemFileError` that names each entry and field at fault. */
export function readProblemFile(bytes: Uint8Array): ProblemFile {
  const json = parseJson(decode(bytes));
  const { data, error } = problemFile.safeParse(json);
  if (error) {
    const faults = error.issues.map(({ path, message }) => `${placeOf(json, path)} ${message}`);
    const hidden = faults.splice(MOST_FAULTS_SHOWN).length;
    throw new ProblemFileError([...faults, ...(hidden > 0 ? [`and ${hidden} more`] : [])].join('\n'));
  }
  // Other unknown fields are harmless, but these slips would give a plan that ignores every tutor or room.
  for (const field of ['tutors', 'rooms'] as const) {
    const isMisspelt = (key: string): boolean =>
      key !== field && [field, field.slice(0, -1)].includes(key.trim().toLowerCase());
    const misspelt = Object.keys(Object(json)).find(isMisspelt);
    if (misspelt && isNil(data[field])) throw new ProblemFileError(`"${misspelt}" is not a field: write "${field}"`);
  }
  return data;
}

/** Things that are allowed, but more likely slips that would leave students out without a word. */
export function doubtsAbout({ requests, tutors }: ProblemFile): string[] {
  const wanted = new Set(requests.map(({ course }) => course));
  const taught = new Set(tutors?.flatMap(({ courses }) => courses));
  const names = { course: wanted.union(taught), track: new Set(requests.map(({ track }) => track)) };
  const bare = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{P}\p{Cf}]/gu, '');
  const lookalikes = Object.entries(names).flatMap(([field, values]) =>
    [...Map.groupBy(values, bare).values()]
      .filter((alike) => alike.length > 1)
      .map((alike) => `${alike.map((one) => JSON.stringify(one)).join(' and ')} count as different ${field}s`),
  );
  const untaught = tutors ? [...wanted.difference(taught)] : [];
  return [...lookalikes, ...untaught.map((course) => `no tutor teaches the course ${JSON.stringify(course)}`)];
}

export function problemOf({ lessonMinutes, minSize, maxSize, requests, tutors, rooms }: ProblemFile): MatchingProblem {
  const rules = { lessonMinutes, minSize, maxSize, needsTutor: Boolean(tutors), needsRoom: !isNil(rooms) };
  return {
    courses: [...new Set(requests.map(({ course }) => course))].map((course) => ({ id: course, ...rules })),
    requests: requests.map(({ ifNeeded, family, ...request }) => ({
      ...request,
      marks: union(request.marks, ifNeeded ?? []),
      ifNeeded: difference(ifNeeded ?? [], request.marks),
      family: family ?? undefined,
    })),
    tutors: tutors ?? [],
    rooms: range(rooms ?? 0).map((index) => ({ id: String(index + 1) })),
  };
}

export function formatPlan({ classes, ...figures }: Plan): string {
  const written = classes.map((one) => ({
    ...dayAndTime(one),
    tutor: one.tutor ?? undefined,
    room: one.room ?? undefined,
    requests: one.requests,
  }));
  return JSON.stringify({ ...figures, classes: written }, null, 2);
}

function decode(bytes: Uint8Array): string {
  // JSON starts with an ASCII character, so UTF-16 shows itself by a zero byte if not by a byte-order mark.
  const [first, second] = bytes;
  let encoding = 'utf-8';
  if (first === 0xff || second === 0) encoding = 'utf-16le';
  if (first === 0xfe || first === 0) encoding = 'utf-16be';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new ProblemFileError('The file is not UTF-8 or UTF-16 text. Save it as UTF-8.');
  }
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new ProblemFileError('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ProblemFileError(
      `The file is not valid JSON: ${String(error)
        .replace(/^SyntaxError: /, '')
        .replace(/\s+/g, ' ')}`,
    );
  }
}

/** Like `requests[3] (id "r4"): marks[0]`. */
function placeOf(json: unknown, path: readonly PropertyKey[]): string {
  const [list, index, ...field] = path;
  if (list === undefined) return 'The file';
  if (index === undefined) return String(list);
  const entryId: unknown = Object(json)[list][index]?.id;
  const entry = `${z.core.toDotPath([list, index])}${typeof entryId === 'string' ? ` (id ${JSON.stringify(entryId)})` : ''}`;
  return field.length > 0 ? `${entry}: ${z.core.toDotPath(field)}` : entry;
}
