import { Injectable } from '@nestjs/common';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { TOLD_FIELDS } from '../events.ts';
import { LessonStore, type StoredLesson } from '../lessons/lesson-store.ts';
import { db } from '../tables.ts';
import type { GuestState, Picture } from './difference.ts';

/** A class stands for its coming lessons too. A lesson stands for itself alone, and may be past. */
export interface Scope {
  classIds?: string[];
  lessonIds?: string[];
}

/** Planning can take up a dropped lesson of this week or the last. */
const STILL_PLANNED = 14 * DAY;

@Injectable()
export class Pictures {
  constructor(
    private readonly database: Database,
    private readonly store: LessonStore,
    private readonly clock: Clock,
  ) {}

  /** Locks the classes. `earlier` names what must be read again even though it has since ended or moved. */
  async take({ classIds = [], lessonIds = [] }: Scope, earlier?: Picture): Promise<Picture> {
    const ofLessons = db.selectFrom('lessons').select('classId').where('id', '=', anyOf(lessonIds));
    const owners = lessonIds.length > 0 ? await this.database.rows(ofLessons.distinct()) : [];
    const allIds = [...classIds, ...owners.map(({ classId }) => classId)];
    await this.store.holdClosures();
    const classes = await this.database.rows(
      db
        .selectFrom('classes')
        .select(['id', 'status', 'name', 'totalSpots', 'track', 'feeNote', 'visibility', 'allowsTrials'])
        .select(['price', 'termId', 'copiedFromId'])
        .select(TOLD_FIELDS)
        .where('id', '=', anyOf(allIds))
        .orderBy('id')
        .forNoKeyUpdate(),
    );
    const named = [...lessonIds, ...(earlier?.lessons.map(({ id }) => id) ?? [])];
    const since = this.clock.in(-STILL_PLANNED);
    const lessons = await this.store.lessons((eb) =>
      eb('id', '=', anyOf(named)).or(eb('classId', '=', anyOf(classIds)).and('startsAt', '>', since)),
    );
    const places = await this.database.rows(
      db
        .selectFrom('enrollments')
        .select(['id', 'classId', 'learnerId', 'status', 'startsOn', 'endsOn'])
        .where((eb) =>
          eb('id', '=', anyOf(earlier?.places.map(({ id }) => id) ?? [])).or(
            eb('classId', '=', anyOf(allIds)).and('endedAt', 'is', null),
          ),
        )
        .orderBy('place'),
    );
    return { classes, lessons, places, guests: await this.guestsIn(lessons) };
  }

  guestsIn(lessons: StoredLesson[]): Promise<GuestState[]> {
    return this.database.rows(
      db
        .selectFrom('guests as g')
        .innerJoin('lessons as lesson', 'lesson.id', 'g.lessonId')
        .select(['g.id', 'g.lessonId', 'g.learnerId', 'g.kind', 'g.endedBy'])
        .select(['lesson.classId', 'lesson.startsAt', 'lesson.endsAt'])
        .where('g.lessonId', '=', anyOf(lessons.map(({ id }) => id)))
        .orderBy('g.createdAt')
        .orderBy('g.id'),
    );
  }
}
