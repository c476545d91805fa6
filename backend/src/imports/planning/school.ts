/** The part of the school that a file is compared with. */
import { randomUUID } from 'node:crypto';
import type { EnrollmentStatus, StoredClassStatus } from '../../contract/choices.ts';
import { parseTrack, type AgeBand, type Language, type Track } from '../../contract/tracks.ts';
import type { Mark, Slot } from '../../contract/week.ts';
import { levelLabel } from '../cells/levels.ts';
import { folded } from '../cells/text.ts';

export interface Course {
  id: string;
  name: string;
  language: Language;
  isActive: boolean;
  lessonMinutes: number;
}

export interface KnownTutor {
  id: string;
  name: string;
  languages: Language[];
  isActive: boolean;
}

/** Weekly hours that someone cannot give to another class. */
export interface Commitment extends Slot {
  courseName: string;
  lessonMinutes: number;
  firstDate: string | null;
  lastDate: string | null;
}

export interface KnownClass extends Commitment {
  id: string;
  language: Language;
  status: StoredClassStatus;
  track: Track | null;
  tutorId: string | null;
  tutorName: string | null;
  totalSpots: number;
  meetingLink: string | null;
  feeNote: string | null;
  taken: number;
  waitlisted: number;
}

export interface KnownRequest {
  language: Language;
  courseName: string;
  track: Track;
  marks: Mark[];
  /** False once it is withdrawn or has led to a seat. */
  isOpen: boolean;
}

export interface Place {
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
  hasPassword: boolean;
  /** A student's account that has a password, though its address was never confirmed. */
  isUnproven: boolean;
  learners: KnownLearner[];
}

export interface School {
  today: string;
  courses: Course[];
  tutors: KnownTutor[];
  /** Every class, but of the completed only those that the file may name. */
  classes: KnownClass[];
  /** Coming lessons off their class's pattern: moved, made up or handed over. */
  oddLessons: (Commitment & { tutorId: string | null })[];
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
  return details ? levelLabel(details) : null;
}

/** What every row about one class has in common. Classes that share it differ in tutor, dates or age band. */
export function timetableKey(courseName: string, level: string | null, { weekday, startMinute }: Slot): string {
  return [weekday, startMinute, level, folded(courseName)].join('|');
}

export function timetableKeyOf(known: KnownClass): string {
  return timetableKey(known.courseName, levelOfTrack(known.track), known);
}
