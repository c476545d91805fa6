import type { ApplicationStatus } from '../contract/choices.ts';

declare module '../platform/events/events.ts' {
  interface EventPayloads {
    'tutor.added': { tutorId: string };
    'tutor.changed': { tutorId: string; fields: string[] };
    /** The duplicate's row is deleted once the handlers that join the change have moved what refers to it. */
    'tutor.merged': { tutorId: string; duplicateId: string };
    'application.submitted': { applicationId: string };
    'application.status_changed': { applicationId: string; status: ApplicationStatus };
    'application.purged': { applicationId: string };
  }
}
