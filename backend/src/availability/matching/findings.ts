import type { WaitingReason } from '../../contract/forming.ts';
import type { Mark } from '../../contract/marks.ts';
import type { Slot } from '../../contract/week.ts';
import type { MatchTutor } from './problem.ts';

/** Why a class breaks the rules. */
export type Violation =
  | { kind: 'unknown_course' | 'unknown_class' | 'no_tutor' | 'no_room' | 'dismissed' }
  | { kind: 'too_small' | 'too_large'; limit: number }
  | { kind: RequestViolationKind; request: string }
  | { kind: TutorViolationKind; tutor: string };

export type RequestViolationKind =
  'unknown_request' | 'wrong_track' | 'placed_twice' | 'student_not_free' | 'declined' | 'student_clash';

export type TutorViolationKind =
  'unknown_tutor' | 'wrong_course' | 'tutor_not_free' | 'tutor_clash' | 'tutor_overloaded';

export interface Alternatives {
  /** Other starts that suit every member, each with the tutors who could teach then. */
  times: (Slot & { tutors: string[] })[];
  /** Other tutors who could teach at the proposed start. */
  tutors: string[];
}

/**
 * Why a request is unplaced. The first that holds is given:
 * - `ready`: nothing stands in the way; the plan was edited, is out of date or ran out of time.
 * - `no_room`: enough waiting students share an hour that a tutor can take, but no room is free.
 * - `no_tutor`: enough waiting students share an hour, but no tutor can take it.
 * - `dismissed`: its only class is one that staff turned down, or took it out of.
 * - `seats_taken`: a class suits it, but the plan gave the seats to requests that have waited at least as long.
 * - `clash`: it would have a class, but for another lesson of this student or of a classmate.
 * - `declined`: it turned down, or let lapse, a time that it still marks.
 * - `classmate_declined`: enough share an hour, but only with someone who turned it down.
 * - `too_few`: the track has fewer students than a class needs.
 * - `no_shared_hour`: too few of those still waiting share any of its hours.
 */
export type Reason = Exclude<WaitingReason, 'archived'>;

interface Opening extends Slot {
  course: string;
  track: string;
  /** The unplaced requests that would get a seat, including the one who is asked. Their number is the gain. */
  requests: string[];
  /** Who would teach it, if anyone. */
  tutor: string | null;
  /** A free room, if its course needs one. */
  room?: string | null;
}

export type NearMiss = Opening &
  (
    | { kind: 'one_more_person' }
    /** All is there but a room, so the class could open online. */
    | { kind: 'no_room' }
    /** `request` accepts a start half an hour away, and would have to add `marks`. */
    | { kind: 'half_hour_off'; request: string; marks: Mark[] }
    /** `request` would have to move from `fromTrack` to this track. */
    | { kind: 'neighbouring_level'; request: string; fromTrack: string }
    /** The full class is `openClass`, or else the planned one at this start that holds `classmates`. */
    | { kind: 'one_more_seat'; openClass?: string; classmates: string[] }
    /** The tutor would have to add `marks`, or to teach one class over their limit. */
    | { kind: 'tutor_could_cover'; tutor: string; marks: Mark[]; overLimit: boolean }
    /** `tutor` is the id of an applicant who is free then. */
    | { kind: 'applicant_could_cover'; tutor: string }
  );

export interface NearMissOptions {
  /** The tracks whose students could be asked to join a class of this one. */
  neighboursOf?: (track: string, course: string) => readonly string[];
  applicants?: readonly MatchTutor[];
}

/** A start that would give a waiting student a class. It holds counts, never other people. */
export interface ExtraTime extends Slot {
  /** The marks to add. */
  marks: Mark[];
  /** How many others would be in the class. */
  others: number;
}

export interface WaitingOptions {
  /** Fewest marks first. */
  extraTimes: ExtraTime[];
  /** Existing classes of the track with a free seat and no clash. `marks` is empty if the student is free then. */
  openClasses: { id: string; seats: number; marks: Mark[] }[];
}
