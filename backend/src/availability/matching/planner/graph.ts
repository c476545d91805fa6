import type { Cohort } from '../board.ts';
import type { Period, Incumbent, MatchRequest, MatchTutor, OpenClass } from '../problem.ts';

/** A request that has somewhere to go. */
export interface Candidate {
  request: MatchRequest;
  seats: Seat[];
  /** The same student's other requests. */
  siblings: Candidate[];
  /** Where it is placed now. */
  seat: Seat | undefined;
}

/** The choice of placing a candidate in a sitting. */
export interface Seat {
  column: number;
  candidate: Candidate;
  sitting: Sitting;
  period: Period;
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
  /** Present when its classes need tutors. */
  shift: Shift | undefined;
  /** How many classes it has now, and who is in them. */
  classes: number;
  members: Candidate[];
  /** The last path search that came by, and the seat it came through. */
  visit: number;
  via: Seat | undefined;
}

/** A course at one start. Its sittings draw on the same tutors. */
export interface Shift {
  duties: Duty[];
  sittings: Sitting[];
}

/** The choice of a tutor teaching in a shift. */
export interface Duty {
  column: number;
  teacher: Teacher;
  shift: Shift;
  period: Period;
}

export interface Teacher {
  tutor: MatchTutor;
  limit: number;
  duties: Duty[];
  /** The duties they have now. */
  taken: Duty[];
}

/** A piece of the problem that shares no student and no tutor with the rest. */
export interface Part {
  sittings: Sitting[];
  candidates: Candidate[];
  duties: Duty[];
  columns: number[];
}
