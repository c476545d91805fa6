/** What an action may ask before it tells anyone. `notifications` answers, as it alone knows the channels. */
export abstract class Reach {
  /** Those of these accounts or tutors who would hear of a change only from staff. */
  abstract onlyByStaff(audience: 'account' | 'tutor', ids: string[]): Promise<Set<string>>;
}
