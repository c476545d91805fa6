/** The part of the school that a file is compared with. */
import { randomUUID } from 'node:crypto';
import type { SeatDates } from '../../classes/events.ts';
import type { EnrollmentStatus, StoredClassStatus, Visibility } from '../../contract/choices.ts';
import type { Grid, Mark } from '../../contract/marks.ts';
import type { Price } from '../../contract/money.ts';
import { ownLevelName, parseTrack, type AgeBand, type Language, type Track } from '../../contract/tracks.ts';
import { inWeekOrder, weekMinute, type Slot } from '../../contract/week.ts';
import { levelLabel } from '../cells/levels.ts';
import { folded } from '../cells/text.ts';

export interface Course {
  id: string;
  name: string;
  language: Language;
  isActive: boolean;
  lessonMinutes: number;
  levels: { name: string; ageBands: AgeBand[] }[];
}

export interface KnownRoom {
  id: string;
  name: string;
  isActive: boolean;
}

export interface KnownTutor {
  id: string;
  name: string;
  languages: Language[];
  isActive: boolean;
}

/** Weekly hours that someone cannot give to another class. */
export interface Commitment {
  courseName: string;
  meetings: Slot[];
  tutorId: string | null;
  roomId: string | null;
  lessonMinutes: number;
  firstDate: string | null;
  lastDate: string | null;
}

export interface KnownClass extends Commitment {
  id: string;
  language: Language;
  status: StoredClassStatus;
  name: string | null;
  track: Track | null;
  tutorName: string | null;
  roomName: string | null;
  visibility: Visibility;
  totalSpots: number;
  meetingLink: string | null;
  price: Price | null;
  allowsTrials: boolean;
  feeNote: string | null;
  /** The days that its seats and offers take up. */
  spans: { firstDay: string; lastDay: string | null }[];
  waitlisted: number;
}

export interface KnownRequest {
  language: Language;
  courseName: string;
  track: Track;
  marks: Mark[];
  ifNeeded: Mark[];
  withSiblings: boolean;
  /** False once it is withdrawn or has led to a seat. */
  isOpen: boolean;
}

export interface Place extends SeatDates {
  classId: string;
  status: EnrollmentStatus;
  isLive: boolean;
  holdsSeat: boolean;
}

export interface KnownLearner {
  id: string;
  name: string;
  ageBand: AgeBand;
  isHolder: boolean;
  /** Ended ones too, the latest last. */
  places: Place[];
  /** The latest first. */
  requests: KnownRequest[];
  notes: string[];
  /** The kinds of event that the learner has had. */
  history: string[];
}

export interface KnownFamily {
  id: string;
  /** Empty for a family that has only a phone. */
  email: string;
  name: string;
  phone: string;
  whatsappConsent: boolean;
  hasPassword: boolean;
  /** A student's account that has a password, though its address was never confirmed. */
  isUnproven: boolean;
  learners: KnownLearner[];
}

export interface School {
  today: string;
  courses: Course[];
  grid: Grid;
  tutors: KnownTutor[];
  rooms: KnownRoom[];
  /** Every class, but of the completed only those that the file may name. */
  classes: KnownClass[];
  /** Coming lessons off their class's pattern: moved, made up, handed over or in another room. */
  oddLessons: Commitment[];
  /** Those that the file may mean. */
  families: KnownFamily[];
}

/** Node builds a UUID out of twenty pieces, which take ten times its size until something joins them. */
export function newId(): string {
  return Buffer.from(randomUUID()).toString();
}

export function isLive({ status }: Pick<KnownClass, 'status'>): boolean {
  return status === 'active' || status === 'pending';
}

export function levelOfTrack(track: Track | null): string | null {
  const details = track ? parseTrack(track) : undefined;
  return details ? levelLabel(details) : (ownLevelName(track) ?? null);
}

/** What every row about one class has in common. Classes that share it differ in tutor, room, name, dates or age band. */
export function timetableKey(courseName: string, level: string | null, meetings: Slot[]): string {
  return [inWeekOrder(meetings).map(weekMinute), level, folded(courseName)].join('|');
}

export function timetableKeyOf(known: KnownClass): string {
  return timetableKey(known.courseName, levelOfTrack(known.track), known.meetings);
}

/** The rule of `seats_taken` in the database, for seats that are not stored yet. */
export function takenOn(
  { spans }: Pick<KnownClass, 'spans'>,
  { startsOn, endsOn }: SeatDates & { startsOn: string },
): number {
  const days = spans
    .map(({ firstDay }) => (firstDay > startsOn ? firstDay : startsOn))
    .filter((day) => day <= (endsOn ?? day));
  return Math.max(
    0,
    ...days.map((day) => spans.filter(({ firstDay, lastDay }) => firstDay <= day && day <= (lastDay ?? day)).length),
  );
}
