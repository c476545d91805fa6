import type { Cohort } from '../board.ts';
import type { Period, Incumbent, MatchRequest, OpenClass } from '../problem.ts';

/** A request that has somewhere to go. */
export interface Candidate {
  request: MatchRequest;
  seats: Seat[];
  /** The same student's other requests. */
  otherRequests: Candidate[];
  /** Where it is placed now. */
  seat: Seat | undefined;
}

/** The choice of placing a candidate in a sitting. */
export interface Seat {
  column: number;
  candidate: Candidate;
  sitting: Sitting;
  period: Period;
  pairings: Pairing[];
}

/** Two siblings at one start. Its column is no choice: it follows from their seats. */
export interface Pairing {
  column: number;
  sibling: Candidate;
}

/** A cohort at one start: any number of new classes, or else one existing class. */
export interface Sitting {
  /** Counts its classes. An existing class has no count to choose. */
  column: number | undefined;
  cohort: Cohort;
  /** All candidates of the cohort, longest wait first. */
  peers: Candidate[];
  period: Period;
  seats: Seat[];
  minSize: number;
  maxSize: number;
  maxClasses: number;
  incumbents: Incumbent[];
  openClass: OpenClass | undefined;
  /** One for the tutors and one for the rooms, as far as its classes need them. */
  shifts: Shift[];
  /** How many classes it has now, and who is in them. */
  classes: number;
  members: Candidate[];
  /** The last path search that came by, and the seat it came through. */
  visit: number;
  via: Seat | undefined;
}

/** Sittings that draw on the same tutors, or the same rooms, at one time. Each of their classes takes one duty. */
export interface Shift {
  duties: Duty[];
  sittings: Sitting[];
}

/** The choice of a tutor or a room being used in a shift. */
export interface Duty {
  column: number;
  resource: Resource;
  shift: Shift;
  period: Period;
}

/** A tutor or a room. The planner hands them out alike. */
export interface Resource {
  kind: 'tutor' | 'room';
  id: string;
  limit: number;
  duties: Duty[];
  /** The duties it has now. */
  taken: Duty[];
}

/** A piece of the problem that shares no student, family, tutor or room with the rest. */
export interface Part {
  sittings: Sitting[];
  candidates: Candidate[];
  duties: Duty[];
  columns: number[];
}
