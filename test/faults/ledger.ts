/** A seat or waitlist place that the API acknowledged. */
export interface Booking {
  id: string;
  classId: string;
  learnerId: string;
  email: string;
  /** What the latest answer said. */
  status: string;
  /** `asked` means that the answer was lost, so either outcome is right. */
  leaving?: 'asked' | 'acknowledged';
}

export interface Submission {
  email: string;
  /** The marks last acknowledged, and any sent since whose answer was lost. */
  possibleMarks: string[][];
}

/** All that the families were told. The audit holds the database and the mail against it. */
export class Ledger {
  readonly bookings = new Map<string, Booking>();
  /** By learner. */
  readonly submissions = new Map<string, Submission>();
  readonly acknowledged = { leaves: 0, acceptances: 0, submissions: 0 };
  /** By API origin. */
  readonly answers = new Map<string, { writes: number; unavailable: number }>();
  readonly violations: string[] = [];

  answersOf(origin: string) {
    if (!this.answers.has(origin)) this.answers.set(origin, { writes: 0, unavailable: 0 });
    return this.answers.get(origin)!;
  }
}
