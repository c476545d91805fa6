import { Injectable } from '@nestjs/common';
import { countBy, uniq, uniqBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { pick } from 'es-toolkit/object';
import { EFFECTS_SHOWN, type Audience, type Effects } from '../../contract/effects.ts';
import { scheduleOf } from '../../contract/week.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Reach } from '../../platform/reach.ts';
import type { SeatDates } from '../events.ts';
import type { LessonState } from '../lessons/events.ts';
import { db } from '../tables.ts';
import { Cautions } from './cautions.ts';
import type { ClassState } from './difference.ts';
import type { News } from './news.ts';
import { TutorFit } from './tutor-fit.ts';

type Named = 'class_types' | 'tutors' | 'rooms' | 'learners';

/** Puts names to what the gate found, for staff to read. */
@Injectable()
export class Previews {
  constructor(
    private readonly database: Database,
    private readonly fit: TutorFit,
    private readonly cautions: Cautions,
    private readonly reach: Reach,
  ) {}

  async of(news: News[]): Promise<Effects> {
    const differences = news.map(({ difference }) => difference);
    const states = new Map(differences.flatMap(({ classStates }) => [...classStates]));
    const lessons = news.flatMap((each) => each.lessons);
    const places = differences.flatMap((each) => each.places).slice(0, EFFECTS_SHOWN);
    const guests = differences.flatMap((each) => each.guests).slice(0, EFFECTS_SHOWN);
    const types = await this.names(
      'class_types',
      [...states.values()].map(({ classTypeId }) => classTypeId),
    );
    const tutors = await this.names(
      'tutors',
      lessons.flatMap(({ before, after }) => [before?.tutorId, after.tutorId]),
    );
    const rooms = await this.names(
      'rooms',
      lessons.flatMap(({ before, after }) => [before?.roomId, after.roomId]),
    );
    const learners = await this.names(
      'learners',
      [...places.map(({ latest }) => latest), ...guests].map(({ learnerId }) => learnerId),
    );

    const classOf = (
      classId: string,
    ): Omit<Effects['places'][number], 'learnerName' | 'before' | 'after' | keyof SeatDates> => {
      const { classTypeId, track, firstDate, lastDate, name: className, meetings } = states.get(classId) as ClassState;
      return {
        classId,
        classTypeName: types.get(classTypeId) ?? '',
        className,
        track,
        ...scheduleOf({ meetings }),
        firstDate,
        lastDate,
      };
    };
    const stateOf = ({ tutorId, roomId, ...state }: LessonState): Effects['lessons'][number]['after'] => ({
      ...state,
      tutorName: tutors.get(tutorId ?? '') ?? null,
      roomName: rooms.get(roomId ?? '') ?? null,
    });
    const listed = new Set(lessons.map(({ lessonId }) => lessonId));
    const unlisted = differences
      .flatMap((each) => each.noticeableLessons())
      .filter(({ latest }) => !listed.has(latest.id));
    const following = countBy(unlisted, ({ latest }) => latest.classId);
    return {
      classes: differences
        .flatMap((each) => [...each.classes.values()])
        .slice(0, EFFECTS_SHOWN)
        .map(({ before, after, latest: { id }, fields }) => {
          const statuses = { before: before?.status ?? null, after: after?.status ?? null };
          return { ...classOf(id), ...statuses, fields, lessonsFollowing: following[id] ?? 0 };
        }),
      lessons: lessons.slice(0, EFFECTS_SHOWN).map(({ lessonId, classId, before, after, isPast }) => {
        const { classTypeName, className, track } = classOf(classId);
        return {
          lessonId,
          classId,
          classTypeName,
          className,
          track,
          before: before && stateOf(before),
          after: stateOf(after),
          isPast,
        };
      }),
      lessonCount: lessons.length,
      places: places.map(({ before, latest: { classId, learnerId, status, startsOn, endsOn } }) => {
        return {
          ...classOf(classId),
          learnerName: learners.get(learnerId) ?? '',
          before: before?.status ?? null,
          after: status,
          startsOn,
          endsOn,
        };
      }),
      guests: guests.map(({ classId, learnerId, kind, startsAt, endedBy }) => ({
        ...pick(classOf(classId), ['classId', 'classTypeName', 'className', 'track']),
        learnerName: learners.get(learnerId) ?? '',
        kind,
        startsAt: startsAt.toISOString(),
        isBooked: !endedBy,
      })),
      creditsGiven: sumBy(news, ({ creditsGiven }) => creditsGiven),
      audience: await this.audience(
        news.flatMap(({ learnerIds }) => learnerIds),
        news.flatMap(({ tutorIds }) => tutorIds),
      ),
      warnings: [...(await this.fit.warnings(differences)), ...(await this.cautions.of(differences))],
    };
  }

  async audience(learnerIds: string[], tutorIds: string[]): Promise<Audience> {
    const learners = await this.database.rows(
      db
        .selectFrom('learners as l')
        .innerJoin('users as u', 'u.id', 'l.userId')
        .select(['u.id', 'u.name', 'u.phone', 'u.email'])
        .where('l.id', '=', anyOf(uniq(learnerIds)))
        .where('u.isClosed', '=', false)
        .orderBy('u.name'),
    );
    const tutors = await this.database.rows(
      db
        .selectFrom('tutors')
        .select(['id', 'name', 'phone', 'email'])
        .where('id', '=', anyOf(uniq(tutorIds)))
        .orderBy('name'),
    );
    const families = uniqBy(learners, ({ id }) => id);
    const missedFamilies = await this.onlyByStaff('account', families);
    const missedTutors = await this.onlyByStaff('tutor', tutors);
    const missed = [...missedFamilies, ...missedTutors];
    return {
      learners: learners.length,
      families: families.length - missedFamilies.length,
      tutors: tutors.length - missedTutors.length,
      unreachable: missed.map(({ name }) => name),
      toTell: missed.map((person) => ({
        name: person.name,
        phone: person.phone ?? '',
        isListed: Boolean(person.phone || person.email),
      })),
    };
  }

  private async onlyByStaff<Person extends { id: string }>(
    audience: 'account' | 'tutor',
    people: Person[],
  ): Promise<Person[]> {
    const ids = await this.reach.onlyByStaff(
      audience,
      people.map(({ id }) => id),
    );
    return people.filter(({ id }) => ids.has(id));
  }

  private async names(table: Named, ids: (string | null | undefined)[]): Promise<Map<string, string>> {
    const wanted = uniq(ids.flatMap((id) => id ?? []));
    if (wanted.length === 0) return new Map();
    const rows = await this.database.rows(db.selectFrom(table).select(['id', 'name']).where('id', '=', anyOf(wanted)));
    return new Map(rows.map(({ id, name }) => [id, name]));
  }
}
