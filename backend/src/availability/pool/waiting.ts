/** What it is to be waiting. It follows from the learner's seats, so it changes in the transaction that gives or ends one. */
import { p } from '@mikro-orm/core';
import { REQUEST_STATUSES } from '../../contract/availability.ts';
import { ENROLLMENT_STATUSES } from '../../contract/choices.ts';
import { WAITING_REASONS } from '../../contract/forming.ts';
import { DAY } from '../../platform/clock.ts';
import { defineView } from '../../platform/database/orm.ts';

const request = {
  id: p.uuid(),
  learnerId: p.uuid(),
  classTypeId: p.uuid(),
  track: p.text(),
  marks: p.array(),
  /** Why the last matching run left it out. */
  reason: p.enum(WAITING_REASONS).nullable(),
  submittedAt: p.datetime(),
  /** The open proposal that it is in. */
  proposalId: p.uuid().nullable(),
};

/** Open requests whose learner holds no seat or offer that came of them. Proposed ones are still waiting. */
export const WaitingRequest = defineView('waiting_requests', request);

/** Every request, with the seat or offer that stops it from waiting. */
export const RequestWithStatus = defineView('request_statuses', {
  ...request,
  status: p.enum(REQUEST_STATUSES),
  closedAt: p.datetime().nullable(),
  enrollmentId: p.uuid().nullable(),
  classId: p.uuid().nullable(),
});

/** What has become of a request's learner in its class type since it was made, ended enrollments included. */
export const RequestEnrollment = defineView('request_enrollments', {
  requestId: p.uuid(),
  enrollmentId: p.uuid(),
  classId: p.uuid(),
  status: p.enum(ENROLLMENT_STATUSES),
  offeredAt: p.datetime().nullable(),
  enrolledAt: p.datetime().nullable(),
});

export function daysWaited(submittedAt: Date, now: Date): number {
  return Math.max(0, Math.floor((now.getTime() - submittedAt.getTime()) / DAY));
}
