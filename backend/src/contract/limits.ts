export const LIMITS = {
  minPassword: 8,
  maxPassword: 256,
  name: 200,
  email: 254,
  note: 2000,
  link: 2000,
  applicationText: 300,
  resumeBytes: 5 * 1024 * 1024,
  importBytes: 10 * 1024 * 1024,
  importRows: 20_000,
  minSpots: 1,
  maxSpots: 20,
  defaultSpots: 5,
  minLessonMinutes: 15,
  maxLessonMinutes: 360,
  meetings: 7,
  shortName: 80,
  levelsPerClassType: 100,
  learnersPerAccount: 20,
  manualMailRetries: 3,
  pageSize: 1000,
  bodyBytes: 256 * 1024,
  bodyDepth: 16,
  listLength: 1000,
} as const;

/** Length in code points, which is how every text limit is counted. */
export function lengthOf(text: string): number {
  return Array.from(text).length;
}
