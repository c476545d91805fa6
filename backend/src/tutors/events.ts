import type { ApplicationStatus } from '../contract/choices.ts';

declare module '../platform/events/events.ts' {
  interface EventPayloads {
    'tutor.added': { tutorId: string };
    'tutor.changed': { tutorId: string; fields: string[] };
    /** The duplicate's row is deleted once the handlers that join the change have moved what refers to it. */
    'tutor.merged': { tutorId: string; duplicateId: string };
    /** Staff gave the tutor a login, or sent its link again. */
    'tutor.invited': { tutorId: string; userId: string };
    'tutor.login_removed': { tutorId: string; userId: string };
    'application.submitted': { applicationId: string };
    'application.status_changed': { applicationId: string; status: ApplicationStatus; isTold?: boolean };
    'application.purged': { applicationId: string };
  }
}
