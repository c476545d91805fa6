import type { CancelReason, EnrollmentSource } from '../contract/choices.ts';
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
  lessonMinutes: number;
  tutorId: string | null;
  firstDate: string | null;
  lastDate: string | null;
}

export const ARRANGEMENT_FIELDS = [
  'classTypeId',
  'weekday',
  'startMinute',
  'lessonMinutes',
  'tutorId',
  'firstDate',
  'lastDate',
] as const satisfies (keyof ClassArrangement)[];

/** The fields of a class whose change its members and tutor hear of. The link is a secret, so no event holds it. */
export const TOLD_FIELDS = [...ARRANGEMENT_FIELDS, 'meetingLink'] as const;

declare module '../platform/events/events.ts' {
  interface EventPayloads {
    'class_type.changed': { classTypeId: string };
    'class.created': { classId: string; isPending?: boolean };
    'class.changed': { classId: string; fields: string[]; before: ClassArrangement; after: ClassArrangement };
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
    'enrollment.declined': EnrollmentEvent;
    'enrollment.expired': EnrollmentEvent;
    'enrollment.left': EnrollmentEvent & {
      was: LiveStatus;
      cause: 'own_choice' | 'staff' | 'moved' | 'account_closed';
    };
    /** One for each member, offer and waitlist place that ended with its class. */
    'enrollment.cancelled': EnrollmentEvent & { was: LiveStatus; cause: 'cancelled' | 'dissolved' | 'completed' };
  }
}
