import type { ApplicationStatus } from '../contract/choices.ts';

declare module '../platform/events/events.ts' {
  interface EventPayloads {
    'tutor.added': { tutorId: string };
    'tutor.changed': { tutorId: string; fields: string[] };
    'application.submitted': { applicationId: string };
    'application.status_changed': { applicationId: string; status: ApplicationStatus };
    'application.purged': { applicationId: string };
  }
}
