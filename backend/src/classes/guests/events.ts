import type { GuestKind } from '../../contract/choices.ts';
import type { CreditView } from '../../contract/guests.ts';
import type { GuestEnding } from './guest.entities.ts';

interface Whose {
  learnerId: string;
  userId: string;
}

interface InLesson {
  classId: string;
  lessonId: string;
  startsAt: string;
}

export interface GuestEvent extends Whose, InLesson {
  guestId: string;
  kind: GuestKind;
}

export interface CreditEvent extends Whose {
  creditId: string;
  classTypeId: string;
  expiresOn: string;
}

declare module '../../platform/events/events.ts' {
  interface EventPayloads {
    'leave.reported': Whose & InLesson;
    'leave.withdrawn': Whose & InLesson;
    'guest.booked': GuestEvent;
    'guest.ended': GuestEvent & { endedBy: GuestEnding };
    'credit.granted': CreditEvent & Pick<CreditView, 'cause'>;
    'credit.redated': CreditEvent;
    'credit.revoked': CreditEvent;
    /** A lesson has a seat for a credit that had none. */
    'credit.seat_appeared': CreditEvent;
    'cover.requested': InLesson & { tutorId: string };
    'cover.withdrawn': InLesson & { tutorId: string };
    'cover.declined': InLesson & { tutorId: string };
  }
}
