import type { StaffRole } from '../contract/choices.ts';

interface AccountEvent {
  userId: string;
}

interface LearnerEvent extends AccountEvent {
  learnerId: string;
}

declare module '../platform/events/events.ts' {
  interface EventPayloads {
    'account.registered': AccountEvent;
    'account.changed': AccountEvent & { fields: string[] };
    /** Staff asked the family to claim its account. From now on it may be mailed. */
    'account.invited': AccountEvent;
    'account.reset_requested': AccountEvent;
    'account.login_requested': AccountEvent;
    /** A member of staff was shown a link that logs the family in. */
    'account.login_link_issued': AccountEvent;
    'account.login_link_used': AccountEvent;
    /** The record of who agreed to automatic WhatsApp, or ended that, and when. */
    'account.consent_changed': AccountEvent & { isGiven: boolean; isGuardian: boolean };
    'account.password_changed': AccountEvent & { isFirst: boolean };
    'account.second_factor_changed': AccountEvent & { isOn: boolean };
    'account.recovery_code_used': AccountEvent;
    'account.logins_ended': AccountEvent;
    'account.confirmation_requested': AccountEvent;
    /** The new address is the account's `pendingEmail`. */
    'account.email_change_requested': AccountEvent;
    'account.email_confirmed': AccountEvent;
    /** The account is already anonymised; other modules drop what they hold about it. */
    'account.closed': AccountEvent;
    /** As `learner.merged`, for an account, whose learners have moved already. */
    'account.merged': AccountEvent & { duplicateId: string };
    'staff.invited': AccountEvent & { role: StaffRole };
    'staff.role_changed': AccountEvent & { role: string };
    'learner.added': LearnerEvent;
    'learner.changed': LearnerEvent & { fields: string[] };
    'learner.removed': LearnerEvent;
    /** Handlers that join the change move the duplicate's rows to the learner. The duplicate is deleted after them. */
    'learner.merged': LearnerEvent & { duplicateId: string };
    'learner.note_added': LearnerEvent;
    'learner.note_removed': LearnerEvent;
  }
}
