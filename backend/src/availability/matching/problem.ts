import type { FreeTimes, Grid, Mark } from '../../contract/marks.ts';
import type { Slot } from '../../contract/week.ts';

/** A weekly lesson's time: any day, start and length. */
export interface Period extends Slot {
  minutes: number;
  /** The other meetings of an existing class that has several. */
  also?: readonly Slot[];
}

export interface Course {
  id: string;
  lessonMinutes: number;
  minSize: number;
  maxSize: number;
  /** When false, a free tutor is still suggested, but the lack of one stops nothing. */
  needsTutor: boolean;
  /** Otherwise its new classes are online. */
  needsRoom?: boolean;
}

export interface MatchRequest extends FreeTimes {
  id: string;
  /** One student may have several requests. */
  student: string;
  course: string;
  track: string;
  /** Whole days. */
  waitedDays: number;
  /** Those of its marks that are to be used only if that is better. */
  ifNeeded?: readonly Mark[];
  /** Shared by the requests of siblings who want the same hour. */
  family?: string;
  /** The start of each class that such a sibling has already. */
  siblingsAt?: readonly Slot[];
  /** Starts that are never offered to this request again. */
  declined?: readonly Slot[];
}

export interface MatchTutor extends FreeTimes {
  id: string;
  courses: readonly string[];
  /** How many more weekly classes the tutor can take; null for no limit. */
  maxClasses: number | null;
  /** Hours already taught. */
  busy?: readonly Period[];
}

export interface MatchRoom {
  id: string;
  /** It decides only which of the free rooms a class gets. */
  capacity?: number | null;
  /** Hours in which it is taken. */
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
  /** Only for a new class whose course needs one. */
  room?: string | null;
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
  rooms?: readonly MatchRoom[];
  /** When new classes may start. The default grid if left out. */
  grid?: Grid;
  /** Hours in which a student already has a seat or an offer. */
  busyStudents?: readonly (Period & { student: string })[];
  openClasses?: readonly OpenClass[];
  dismissed?: readonly Dismissal[];
  incumbents?: readonly Incumbent[];
}

/**
 * The best plan places the most requests, then the most days waited, then has the fewest that need their `ifNeeded`
 * marks, then the most pairs of siblings at one start, then opens the fewest classes. Among equals it
 * fills the most seats of existing classes, and then changes the incumbents least.
 */
export interface Plan {
  classes: PlannedClass[];
  placed: number;
  /** Proven: no plan is better in any goal up to the classes opened. */
  optimal: boolean;
  /** No plan places more requests than this. */
  upperBound: number;
}
