/** The classes that a new term is copied from. */
import type { InferResult } from 'kysely';
import type { TermClass } from '../../contract/terms.ts';
import { scheduleOf } from '../../contract/week.ts';
import { arrayOf } from '../../platform/database/queries.ts';
import { weeklyOverlap } from '../lessons/overlaps.ts';
import { BY_SCHEDULE } from '../lists/class-rows.ts';
import { db } from '../tables.ts';

export const COPIED_IDS = db
  .selectFrom('classes')
  .select('copiedFromId')
  .where('copiedFromId', 'is not', null)
  .where('status', '<>', 'cancelled')
  .$narrowType<{ copiedFromId: string }>();

export const SOURCES = db
  .selectFrom('classes as c')
  .innerJoin('class_types as t', 't.id', 'c.classTypeId')
  .leftJoin('tutors as tutor', (on) => on.onRef('tutor.id', '=', 'c.tutorId').on('tutor.isActive', '=', true))
  .select([
    'c.id as classId',
    't.name as classTypeName',
    'c.name',
    'c.meetings',
    'c.status',
    'c.firstDate',
    'c.lastDate',
  ])
  .select(['c.classTypeId', 'c.totalSpots', 'c.lessonMinutes', 'c.track', 'c.meetingLink', 'c.feeNote'])
  .leftJoin('rooms as room', 'room.id', 'c.roomId')
  .select(['c.roomId', 'room.name as roomName', 'c.visibility', 'c.allowsTrials', 'c.price'])
  .select(['tutor.id as tutorId', 'tutor.name as tutorName'])
  .select((eb) => [
    eb('c.id', 'in', COPIED_IDS).as('isCopied'),
    arrayOf(
      eb
        .selectFrom('held_seats')
        .select('learnerId')
        .whereRef('classId', '=', 'c.id')
        .where('held_seats.status', '=', 'enrolled'),
    ).as('memberIds'),
  ])
  .orderBy(BY_SCHEDULE);

export type Source = InferResult<typeof SOURCES>[number];

export function termClassOf(source: Source): TermClass {
  const { classId, classTypeName, name, track, tutorName, roomName, firstDate, lastDate, memberIds } = source;
  return {
    classId,
    classTypeName,
    className: name,
    track,
    ...scheduleOf(source),
    roomName,
    tutorName,
    firstDate,
    lastDate,
    members: memberIds.length,
  };
}

/** Copies can get in each other's way only if they share an hour, and a person or a room. Such classes go in one group. */
export function independentGroups(sources: Source[]): Source[][] {
  const undated = { firstDate: null, lastDate: null };
  const compete = (one: Source, other: Source): boolean =>
    ((one.tutorId !== null && one.tutorId === other.tutorId) ||
      (one.roomId !== null && one.roomId === other.roomId) ||
      one.memberIds.some((id) => other.memberIds.includes(id))) &&
    weeklyOverlap({ ...one, ...undated }, { ...other, ...undated });
  let groups: Source[][] = [];
  for (const source of sources) {
    const joined = groups.filter((group) => group.some((other) => compete(source, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), source]];
  }
  return groups;
}
