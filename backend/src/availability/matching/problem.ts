import type { Mark, Slot } from '../../contract/week.ts';

/** A weekly lesson's time: any day, start and length. */
export interface Period extends Slot {
  minutes: number;
}

export interface Course {
  id: string;
  lessonMinutes: number;
  minSize: number;
  maxSize: number;
  /** When false, a free tutor is still suggested, but the lack of one stops nothing. */
  needsTutor: boolean;
}

export interface MatchRequest {
  id: string;
  /** One student may have several requests. */
  student: string;
  course: string;
  track: string;
  /** Whole days. */
  waitedDays: number;
  marks: readonly Mark[];
  /** Starts that are never offered to this request again. */
  declined?: readonly Slot[];
}

export interface MatchTutor {
  id: string;
  courses: readonly string[];
  /** How many more weekly classes the tutor can take; null for no limit. */
  maxClasses: number | null;
  marks: readonly Mark[];
  /** Hours already taught. */
  busy?: readonly Period[];
}

/** An existing class that waiting requests of its track may join. */
export interface OpenClass extends Period {
  id: string;
  course: string;
  track: string;
  /** Free seats. A full class (0) takes nobody, but can be the subject of a "one more seat" hint. */
  seats: number;
}

/**
 * A proposal that staff turned down. A new class needs at least one request that is in no dismissal, so these do not
 * come back at another time or reshuffled. With `openClass`, the requests are only kept out of that class.
 */
export interface Dismissal {
  requests: readonly string[];
  openClass?: string;
  /** Starts at which none of the requests is put in a new class, whoever else would be in it. */
  starts?: readonly Slot[];
}

/** A new class, or the requests that join an existing one. */
export interface PlannedClass extends Slot {
  course: string;
  track: string;
  /** Always null when joining an existing class, which has its own. */
  tutor: string | null;
  requests: readonly string[];
  /** The existing class that the requests join. */
  openClass?: string;
  /** The incumbent that this class continues: the same track and start, and some of the same requests. */
  incumbent?: string;
  /** The seats that staff gave a new class, in place of its course's largest size. */
  totalSpots?: number | null;
  /** The requests that staff took out of it. */
  removed?: readonly string[];
}

/** An open proposal from an earlier run. It may have become invalid since. */
export interface Incumbent extends PlannedClass {
  id: string;
}

export interface MatchingProblem {
  courses: readonly Course[];
  requests: readonly MatchRequest[];
  tutors: readonly MatchTutor[];
  /** Hours in which a student already has a seat or an offer. */
  busyStudents?: readonly (Period & { student: string })[];
  openClasses?: readonly OpenClass[];
  dismissed?: readonly Dismissal[];
  incumbents?: readonly Incumbent[];
}

/**
 * The best plan places the most requests, then the most days waited, then opens the fewest classes. Among equals it
 * fills the most seats of existing classes, and then changes the incumbents least.
 */
export interface Plan {
  classes: PlannedClass[];
  placed: number;
  /** Proven: no plan is better in requests placed, days waited or classes opened. */
  optimal: boolean;
  /** No plan places more requests than this. */
  upperBound: number;
}
