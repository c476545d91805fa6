import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit/object';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Changes } from '../../platform/events/changes.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { ARRANGEMENT_FIELDS } from '../events.ts';
import type { CreditEvent } from '../guests/events.ts';
import { changeOf, type LessonAudience, type LessonChange } from '../lessons/events.ts';
import { db } from '../tables.ts';
import { learnersOf, leftBehind, tutorsOf } from './audience.ts';
import type { Difference, LessonNews } from './difference.ts';

/** What one action changed, and who hears of it. */
export interface News {
  difference: Difference;
  lessons: LessonAudience['changes'];
  creditsGiven: number;
  learnerIds: string[];
  tutorIds: string[];
}

interface Pupil {
  lessonId: string;
  learnerId: string;
  userId: string;
}

/** A lesson that was deleted with its class reads as cancelled. */
function changeIn({ before, after, latest }: LessonNews, now: Date): LessonChange {
  return changeOf(before, after ?? { ...latest, cancelledBy: 'timetable' }, now);
}

function lessonIdsBy<Key>(pairs: [Key, string][]): [Key, string[]][] {
  return [...Map.groupBy(pairs, ([key]) => key)].map(([key, own]) => [key, [...new Set(own.map(([, id]) => id))]]);
}

/** Turns a difference into events, for the audit trail and the notices. */
@Injectable()
export class Newsroom {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly changes: Changes,
    private readonly outbox: Outbox,
  ) {}

  async record(difference: Difference, credits: CreditEvent[]): Promise<News> {
    await this.outbox.recordAll(
      'class.changed',
      [...difference.classes.values()].flatMap(({ before, after, fields }) =>
        before && after && fields.length > 0
          ? {
              classId: after.id,
              fields,
              before: pick(before, ARRANGEMENT_FIELDS),
              after: pick(after, ARRANGEMENT_FIELDS),
            }
          : [],
      ),
    );
    const news = difference.lessonNews();
    const lessons = news.map((lesson) => ({
      ...changeIn(lesson, difference.now),
      classTypeId: difference.classStates.get(lesson.latest.classId)?.classTypeId ?? '',
    }));
    await this.outbox.recordAll(
      'lessons.changed',
      [...Map.groupBy(lessons, ({ classId }) => classId)].map(([classId, changes]) => ({ classId, changes })),
    );

    const [since] = news
      .flatMap(({ before, after }) => (before && !before.cancelledBy !== !after?.cancelledBy ? before.date : []))
      .toSorted();
    if (since && since < (await this.settings.today())) {
      await this.outbox.record('timetable.backdated', { since });
      await this.changes.runJoiningHandlers();
    }

    const coming = news.filter((_, index) => !lessons[index]?.isPast);
    const forFamilies = coming.filter(({ isForFamilies }) => isForFamilies);
    const roster = [...(await this.roster(coming)), ...(await this.withAccounts(leftBehind(difference, forFamilies)))];
    const families = lessonIdsBy(roster.map(({ userId, lessonId }) => [userId, lessonId]));
    const tutors = lessonIdsBy(
      coming.flatMap(({ tutorIds, latest }) => tutorIds.map((id): [string, string] => [id, latest.id])),
    );
    if (coming.length > 0) {
      await this.outbox.record('timetable.changed', {
        changes: lessons.filter(({ isPast }) => !isPast),
        families: families.map(([userId, lessonIds]) => ({ userId, lessonIds })),
        tutors: tutors.map(([tutorId, lessonIds]) => ({ tutorId, lessonIds })),
      });
    }
    const learnerIds = [...learnersOf(difference), ...[...roster, ...credits].map(({ learnerId }) => learnerId)];
    const tutorIds = [...tutorsOf(difference), ...tutors.map(([id]) => id)];
    return { difference, lessons, creditsGiven: credits.length, learnerIds, tutorIds };
  }

  private async withAccounts(pupils: Omit<Pupil, 'userId'>[]): Promise<Pupil[]> {
    if (pupils.length === 0) return [];
    const learners = await this.database.rows(
      db
        .selectFrom('learners')
        .select(['id', 'userId'])
        .where('id', '=', anyOf(pupils.map(({ learnerId }) => learnerId))),
    );
    return learners.flatMap(({ id, userId }) =>
      pupils.flatMap((pupil) => (pupil.learnerId === id ? { ...pupil, userId } : [])),
    );
  }

  private async roster(lessons: LessonNews[]): Promise<Pupil[]> {
    if (lessons.length === 0) return [];
    const forMembers = lessons.flatMap(({ isForFamilies, latest }) => (isForFamilies ? latest.id : []));
    return this.database.rows(
      db
        .selectFrom('lesson_roster as r')
        .innerJoin('learners as l', 'l.id', 'r.learnerId')
        .select(['r.lessonId', 'r.learnerId', 'l.userId'])
        .where('r.lessonId', '=', anyOf(lessons.map(({ latest }) => latest.id)))
        .where((eb) => eb('r.lessonId', '=', anyOf(forMembers)).or('r.guestId', 'is not', null))
        .orderBy('r.startsAt'),
    );
  }
}
