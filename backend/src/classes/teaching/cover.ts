import { Injectable } from '@nestjs/common';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { CoverRequestView, TaughtLesson } from '../../contract/teaching.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { refusal } from '../../platform/http/problem.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { db } from '../tables.ts';
import { Substitutes } from '../timetable/substitutes.ts';

/** A tutor asks staff for someone else to take a lesson. It stays theirs until staff name a substitute. */
@Injectable()
export class Cover {
  constructor(
    private readonly database: Database,
    private readonly lessons: LessonLists,
    private readonly substitutes: Substitutes,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Asking again only changes the reason. */
  ask(
    { id: lessonId, classId, startsAt, isCancelled, hasBegun, isCoverAsked }: TaughtLesson,
    tutorId: string,
    reason = '',
  ): Promise<void> {
    if (isCancelled || hasBegun) throw refusal('lesson_closed');
    return this.database.transaction(async () => {
      await this.database.run(
        db
          .insertInto('cover_requests')
          .values({ lessonId, tutorId, reason })
          .onConflict((same) => same.column('lessonId').doUpdateSet({ tutorId, reason })),
      );
      if (!isCoverAsked) await this.outbox.record('cover.requested', { classId, lessonId, startsAt, tutorId });
    });
  }

  end(lessonId: string, how: 'withdrawn' | 'declined'): Promise<void> {
    return this.database.transaction(async () => {
      const { classId, startsAt, tutorId } = await this.lessons.one(lessonId);
      const ended = await this.database.run(
        db.deleteFrom('cover_requests').where('lessonId', '=', lessonId).where('tutorId', '=', tutorId),
      );
      if (ended && tutorId) await this.outbox.record(`cover.${how}`, { classId, lessonId, startsAt, tutorId });
    });
  }

  /** The soonest first. */
  async open(paging: PageQuery, lessonId?: string): Promise<List<CoverRequestView>> {
    const requests = db
      .selectFrom('open_cover_requests')
      .select(['lessonId', 'tutorId', 'reason'])
      .where((eb) => eb.and({ lessonId }))
      .where('endsAt', '>', this.clock.now());
    const page = await this.database.page(requests.orderBy('startsAt').orderBy('lessonId'), paging);
    const items: CoverRequestView[] = [];
    for (const { lessonId: id, tutorId, reason } of page.items) {
      const freeTutors = (await this.substitutes.of(id)).filter(
        (tutor) => tutor.tutorId !== tutorId && !tutor.busyWith,
      );
      items.push({ id, lesson: await this.lessons.one(id), reason, freeTutors });
    }
    return { items, total: page.total };
  }
}
