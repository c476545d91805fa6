import { Injectable } from '@nestjs/common';
import { sql, type RawBuilder } from 'kysely';
import type { EnrollmentStatus } from '../../contract/choices.ts';
import type {
  AdminClass,
  AdminClassDetails,
  AdminClassesQuery,
  ClassView,
  ClassesQuery,
} from '../../contract/classes.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { TRACKS, ownTrack, trackLabel } from '../../contract/tracks.ts';
import { weekdayOf } from '../../contract/week.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, json, unplanned } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { nameMatcher } from '../../platform/names.ts';
import { Reach } from '../../platform/reach.ts';
import type { Meeting } from '../catalog/meetings.ts';
import { GUESTS } from '../guests/guest-seats.ts';
import { ENROLLMENTS } from '../seats/enrollment-rows.ts';
import { db } from '../tables.ts';
import {
  BY_SCHEDULE,
  CLASSES,
  adminClassOf,
  adminClassRows,
  classRows,
  classViewOf,
  type Chosen,
} from './class-rows.ts';

/** Long enough for someone who was about to join to see what became of the class. */
const SHOW_ENDED_FOR = 14 * DAY;

function orderOf({ sort, order }: AdminClassesQuery): RawBuilder<unknown> {
  const way = sql.raw(order);
  if (sort === 'createdAt') return sql`c.created_at ${way}, c.id`;
  if (sort === 'classTypeName')
    return sql`(select name from class_types where id = c.class_type_id) ${way}, ${BY_SCHEDULE}`;
  return sql`c.ended_at is not null, c.weekday ${way}, c.start_minute ${way}, c.id`;
}

function pageOf(chosen: Chosen, order: RawBuilder<unknown>, { limit, offset }: PageQuery): Chosen {
  return chosen.orderBy(order).limit(unplanned(limit)).offset(unplanned(offset));
}

@Injectable()
export class ClassLists {
  constructor(
    private readonly database: Database,
    private readonly reach: Reach,
    private readonly clock: Clock,
  ) {}

  async forStudents(query: ClassesQuery, userId?: string): Promise<List<ClassView>> {
    const listed = (await this.matching(query))
      .where('c.visibility', '=', sql.lit('public'))
      .where(
        (eb) => eb.fn.coalesce('c.endedAt', sql<Date>`'infinity'`),
        '>',
        unplanned(this.clock.in(-SHOW_ENDED_FOR)),
      );
    const rows = await this.database.rows(
      classRows(pageOf(listed, BY_SCHEDULE, query), this.clock.now(), userId)
        .select(listed.select(db.fn.countAll<number>().as('total')).as('total'))
        .orderBy(BY_SCHEDULE),
    );
    return { items: rows.map(classViewOf), total: rows[0]?.total ?? (await this.database.count(listed)) };
  }

  async forStaff(query: AdminClassesQuery, userId?: string): Promise<List<AdminClass>> {
    const [listed, order] = [await this.matching(query), orderOf(query)];
    const rows = await this.database.rows(
      adminClassRows(pageOf(listed, order, query), this.clock.now(), userId).orderBy(order),
    );
    return { items: rows.map(adminClassOf), total: await this.database.count(listed) };
  }

  /** Of those that are live. */
  async publicIds(): Promise<string[]> {
    const listed = CLASSES.select('c.id').where('c.visibility', '=', 'public').where('c.endedAt', 'is', null);
    return (await this.database.rows(listed.orderBy(BY_SCHEDULE))).map(({ id }) => id);
  }

  /** By day and time. */
  async some(classIds: string[], userId?: string): Promise<AdminClass[]> {
    const chosen = CLASSES.where('c.id', '=', anyOf(classIds));
    return (await this.database.rows(adminClassRows(chosen, this.clock.now(), userId).orderBy(BY_SCHEDULE))).map(
      adminClassOf,
    );
  }

  /** As students see them, by id. */
  async views(classIds: string[], userId?: string): Promise<Map<string, ClassView>> {
    const rows = await this.database.rows(
      classRows(CLASSES.where('c.id', '=', anyOf(classIds)), this.clock.now(), userId),
    );
    return new Map(rows.map((row) => [row.id, classViewOf(row)]));
  }

  async view(classId: string, userId?: string): Promise<ClassView> {
    return found((await this.views([classId], userId)).get(classId), 'Class');
  }

  /** A private class is there only for staff, and for a family that has or had a place in it. */
  async viewAs(classId: string, caller?: Caller): Promise<ClassView> {
    const weekly = await this.view(classId, caller?.userId);
    if (weekly.visibility !== 'private' || caller?.role === 'admin' || caller?.role === 'desk') return weekly;
    const place =
      caller &&
      (await this.database.row(ENROLLMENTS.where('e.classId', '=', classId).where('l.userId', '=', caller.userId)));
    return found(place && weekly, 'Class');
  }

  async details(classId: string, userId?: string): Promise<AdminClassDetails> {
    const weekly = found((await this.some([classId], userId))[0], 'Class');
    const places = await this.database.rows(
      db
        .selectFrom('enrollments as e')
        .innerJoin('learners as l', 'l.id', 'e.learnerId')
        .innerJoin('users as u', 'u.id', 'l.userId')
        .select(['e.status', 'u.id', 'u.isClosed'])
        .where('e.classId', '=', classId),
    );
    const byStaff = await this.reach.onlyByStaff(
      'account',
      places.map(({ id }) => id),
    );
    const told = places.filter(({ id, isClosed }) => !isClosed && !byStaff.has(id));
    const families = (...statuses: EnrollmentStatus[]): number =>
      new Set(told.filter(({ status }) => statuses.includes(status)).map(({ id }) => id)).size;
    const { hadGuests, ...neighbours } = await this.database.one(
      db.selectNoFrom((eb) => [
        eb.selectFrom('terms').select('name').where('id', '=', weekly.termId).as('termName'),
        eb
          .selectFrom('classes')
          .select('id')
          .where('copiedFromId', '=', classId)
          .where('status', '<>', 'cancelled')
          .limit(1)
          .as('followedById'),
        eb.exists(GUESTS.where('lesson.classId', '=', classId)).as('hadGuests'),
      ]),
    );
    return {
      ...weekly,
      ...neighbours,
      canDelete: places.length === 0 && !hadGuests,
      familiesEnrolled: families('enrolled'),
      familiesToldOfChange: families('enrolled', 'offered'),
      familiesToldOfCancellation: families('enrolled', 'offered', 'waitlisted'),
    };
  }

  private async matching({
    classTypeId,
    classType,
    status,
    q,
    track,
    tutorId,
    roomId,
    termId,
    day,
    isLive,
  }: Partial<AdminClassesQuery>): Promise<Chosen> {
    let chosen = CLASSES;
    if (classTypeId) chosen = chosen.where('c.classTypeId', '=', classTypeId);
    if (classType && classType !== 'all')
      chosen = chosen.where('c.classTypeId', '=', anyOf(await this.typesCalled(classType)));
    if (status)
      chosen = chosen.where('c.id', 'in', db.selectFrom('class_seats').select('classId').where('status', '=', status));
    if (tutorId) chosen = chosen.where('c.tutorId', '=', tutorId);
    if (track) chosen = chosen.where('c.track', '=', track);
    if (roomId) chosen = chosen.where('c.roomId', '=', roomId);
    if (termId) chosen = chosen.where('c.termId', '=', termId);
    if (day) chosen = chosen.where('c.meetings', '@>', json([{ weekday: weekdayOf(day) }]).$castTo<Meeting[]>());
    if (isLive !== undefined) chosen = chosen.where('c.endedAt', isLive ? 'is' : 'is not', null);
    return q ? this.mentioning(chosen, q) : chosen;
  }

  /** By language, name or category. */
  private async typesCalled(word: string): Promise<string[]> {
    const types = await this.database.rows(db.selectFrom('class_types').select(['id', 'name', 'language', 'category']));
    const isCalled = (name: string): boolean => name.trim().toLowerCase() === word.toLowerCase();
    return types
      .filter(({ name, language, category }) => [name, language, ...category.split(/[,，、]/)].some(isCalled))
      .map(({ id }) => id);
  }

  private async mentioning(chosen: Chosen, typed: string): Promise<Chosen> {
    const matches = nameMatcher(typed);
    const named = async (
      table: 'class_types' | 'tutors' | 'rooms' | 'levels' | 'classes',
    ): Promise<{ id: string; name: string }[]> => {
      const rows = await this.database.rows(db.selectFrom(table).select(['id', 'name']).where('name', 'is not', null));
      return rows.flatMap(({ id, name }) => (name && matches(name) ? { id, name } : []));
    };
    const idsIn = async (table: Parameters<typeof named>[0]): Promise<RawBuilder<string>> =>
      anyOf((await named(table)).map(({ id }) => id));
    const [ids, typeIds, tutorIds, roomIds] = [
      await idsIn('classes'),
      await idsIn('class_types'),
      await idsIn('tutors'),
      await idsIn('rooms'),
    ];
    const tracks = [
      ...TRACKS.map(({ track }) => track).filter((track) => matches(trackLabel(track), track)),
      ...(await named('levels')).map(({ name }) => ownTrack(name)),
    ];
    return chosen.where((eb) =>
      eb('c.id', '=', ids)
        .or('c.classTypeId', '=', typeIds)
        .or('c.tutorId', '=', tutorIds)
        .or('c.roomId', '=', roomIds)
        .or('c.track', '=', anyOf(tracks)),
    );
  }
}
