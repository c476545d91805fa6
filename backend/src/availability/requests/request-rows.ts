/** Reading requests, for their families and for staff. */
import { difference } from 'es-toolkit/array';
import { pick } from 'es-toolkit/object';
import type { InferResult } from 'kysely';
import type { AdminRequest, RequestView } from '../../contract/availability.ts';
import { NO_GOAL, parseTrack, type LearningGoal, type Track } from '../../contract/tracks.ts';
import { timeLabel } from '../../contract/week.ts';
import { say } from '../../platform/wording.ts';
import { daysWaited } from '../pool/waiting.ts';
import { db } from '../tables.ts';

/** Longest wait first. */
export const requestRows = db
  .selectFrom('request_statuses as request')
  .innerJoin('class_types as course', 'course.id', 'request.classTypeId')
  .innerJoin('availability_requests as stored', 'stored.id', 'request.id')
  .leftJoin('learners as learner', 'learner.id', 'request.learnerId')
  .innerJoin('users as account', (join) =>
    join.on('account.id', '=', (eb) => eb.fn.coalesce('learner.userId', 'stored.formerUserId')),
  )
  .select((eb) => [
    'request.id',
    'request.classTypeId',
    'course.name as classTypeName',
    'course.lessonMinutes',
    eb('course.isActive', '=', false).$castTo<boolean>().as('isCourseArchived'),
    'request.learnerId',
    eb.fn.coalesce('learner.name', eb.val('')).as('learnerName'),
    'request.marks',
    'stored.ifNeeded',
    'stored.withSiblings',
    'stored.gridLastMinute',
    'request.track',
    'request.status',
    'request.submittedAt',
    'request.enrollmentId',
    'request.classId',
    'request.reason',
    'request.proposalId',
    'account.id as userId',
    'account.email',
    'account.phone',
    'account.isInvited as isContactable',
  ])
  .orderBy('request.submittedAt')
  .orderBy('request.id');

export type RequestRow = InferResult<typeof requestRows>[number];

export function goalOf(track: Track): LearningGoal {
  const { goal, goalLevel, examType, examYearPhase, cantoneseLevel } = parseTrack(track) ?? NO_GOAL;
  return { goal, goalLevel, examType, examYearPhase, cantoneseLevel };
}

export function requestViewOf(row: RequestRow, now: Date): RequestView {
  const {
    userId: _user,
    email: _email,
    phone: _phone,
    isContactable: _told,
    reason: _why,
    proposalId,
    marks,
    gridLastMinute,
    ...own
  } = row;
  return {
    ...own,
    availabilities: difference(marks, row.ifNeeded),
    gridLastTime: timeLabel(gridLastMinute),
    learnerName: row.learnerName || say('Removed learner', '已移除的學員', '已移除的学员'),
    ...goalOf(row.track),
    submittedAt: row.submittedAt.toISOString(),
    waitedDays: daysWaited(row.submittedAt, now),
    isProposed: row.status === 'waiting' && proposalId !== null,
  };
}

export function adminRequestOf(row: RequestRow, now: Date): AdminRequest {
  const view = requestViewOf(row, now);
  const isUnplaced = view.status === 'waiting' && !view.isProposed;
  return {
    ...pick(row, ['userId', 'email', 'phone', 'isContactable']),
    ...view,
    proposalId: view.isProposed ? row.proposalId : null,
    reason: isUnplaced ? row.reason : null,
  };
}
