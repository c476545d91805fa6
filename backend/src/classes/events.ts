import { pick } from 'es-toolkit/object';
import type { CancelReason, EnrollmentSource } from '../contract/choices.ts';
import type { Track } from '../contract/tracks.ts';
import type { Slot } from '../contract/week.ts';

export type LiveStatus = 'waitlisted' | 'offered' | 'enrolled';

export interface EnrollmentEvent {
  enrollmentId: string;
  classId: string;
  learnerId: string;
  userId: string;
  source: EnrollmentSource;
}

/** What members are told about when it changes. */
export interface ClassArrangement extends Slot {
  classTypeId: string;
  meetings: Slot[];
  lessonMinutes: number;
  tutorId: string | null;
  roomId: string | null;
  firstDate: string | null;
  lastDate: string | null;
}

/** As an event holds it. Those of release 1 have one meeting and no room. */
export type RecordedArrangement = Omit<ClassArrangement, 'meetings' | 'roomId'> & Partial<ClassArrangement>;

export function arrangementIn(recorded: RecordedArrangement): ClassArrangement {
  return { meetings: [pick(recorded, ['weekday', 'startMinute'])], roomId: null, ...recorded };
}

/** A seat's first and last day, both included. Without them it runs from when it is taken, for as long as its class. */
export interface SeatDates {
  startsOn: string | null;
  endsOn: string | null;
}

export const ARRANGEMENT_FIELDS = [
  'classTypeId',
  'weekday',
  'startMinute',
  'meetings',
  'lessonMinutes',
  'tutorId',
  'roomId',
  'firstDate',
  'lastDate',
] as const satisfies (keyof ClassArrangement)[];

/** The fields of a class whose change its members and tutor hear of. The link is a secret, so no event holds it. */
export const TOLD_FIELDS = [...ARRANGEMENT_FIELDS, 'meetingLink'] as const;

declare module '../platform/events/events.ts' {
  interface EventPayloads {
    'class_type.changed': { classTypeId: string };
    'level.renamed': { classTypeId: string; from: Track; to: Track };
    'level.removed': { classTypeId: string; track: Track };
    'room.changed': { roomId: string };
    'term.changed': { termId: string };
    'class.created': { classId: string; isPending?: boolean };
    'class.changed': { classId: string; fields: string[]; before: RecordedArrangement; after: RecordedArrangement };
    /** A pending class reached its minimum. */
    'class.activated': { classId: string };
    'class.cancelled': { classId: string; reason: CancelReason; wasPending?: boolean };
    /** A pending class could not reach its minimum. */
    'class.dissolved': { classId: string };
    'class.reactivated': { classId: string };
    'class.completed': { classId: string };
    'class.deleted': { classId: string };

    /** Took a seat directly, or was given one by staff. */
    'enrollment.joined': EnrollmentEvent;
    /** Staff moved the learner here. The enrollment that ended has its own `enrollment.left`. */
    'enrollment.moved': EnrollmentEvent & { fromClassId: string; was?: LiveStatus };
    'enrollment.waitlisted': EnrollmentEvent;
    'enrollment.prioritised': EnrollmentEvent;
    'enrollment.offered': EnrollmentEvent;
    /** In a class that was pending, `class.activated` follows once enough have accepted. */
    'enrollment.accepted': EnrollmentEvent & { classWasPending: boolean };
    /** Staff reached the family themselves about a seat that is held for the next term. */
    'enrollment.told': EnrollmentEvent;
    /** With `isMove`, the seat ends because the learner moves, and `enrollment.moved` is the news. */
    'enrollment.dates_changed': EnrollmentEvent & {
      before: SeatDates;
      after: SeatDates;
      isHeld: boolean;
      isMove: boolean;
    };
    'enrollment.declined': EnrollmentEvent;
    'enrollment.expired': EnrollmentEvent;
    'enrollment.left': EnrollmentEvent & {
      was: LiveStatus;
      cause: 'own_choice' | 'staff' | 'moved' | 'account_closed' | 'end_date';
    };
    /** One for each member, offer and waitlist place that ended with its class. */
    'enrollment.cancelled': EnrollmentEvent & { was: LiveStatus; cause: 'cancelled' | 'dissolved' | 'completed' };
  }
}
