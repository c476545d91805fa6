import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit/array';
import { type InferResult, sql } from 'kysely';
import type { CalendarFeedView } from '../../contract/calendars.ts';
import { trackLabel } from '../../contract/tracks.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, arrayOf } from '../../platform/database/queries.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { newToken } from '../../platform/tokens.ts';
import { LESSONS } from '../lessons/lesson-rows.ts';
import { db } from '../tables.ts';
import { calendarText, descriptionOf, namesOf, subscribeLinks, titleOf } from './calendar-formats.ts';

const HISTORY = 90 * DAY;

export type FeedOwner = { userId: string; tutorId?: undefined } | { tutorId: string; userId?: undefined };

const FEED_LESSONS = LESSONS.innerJoin('classes as c', 'c.id', 'lesson.classId')
  .innerJoin('class_types as t', 't.id', 'c.classTypeId')
  .select((eb) => [eb.fn.coalesce('c.name', 't.name').as('className'), 'c.track', 'c.meetingLink']);

/** `detail` tells this class from the reader's others: a family's learners in it, or for a tutor its level. */
type FeedLesson = InferResult<typeof FEED_LESSONS>[number] & { detail: string | null };

/** Calendars that a family or a tutor subscribes to. They are written afresh for each request. */
@Injectable()
export class CalendarFeeds {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly config: Config,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async view(owner: FeedOwner): Promise<CalendarFeedView> {
    const { tutorId } = owner;
    if (tutorId)
      found(await this.database.row(db.selectFrom('tutors').select('id').where('id', '=', tutorId)), 'Tutor');
    const feed = await this.database.row(
      db
        .selectFrom('calendar_feeds')
        .select('token')
        .where((eb) => eb.and(owner)),
    );
    if (!feed) return { url: null, subscribe: null };
    const url = `${this.config.publicUrl}/api/calendars/${feed.token}/lessons.ics`;
    return { url, subscribe: subscribeLinks(url, (await this.settings.read()).brandName) };
  }

  /** Any earlier address stops working. */
  issue(owner: FeedOwner): Promise<CalendarFeedView> {
    return this.database.transaction(async () => {
      await this.database.lock(`calendar feed ${owner.userId ?? owner.tutorId}`);
      await this.revoke(owner);
      await this.database.run(db.insertInto('calendar_feeds').values({ token: newToken(), ...owner }));
      await this.outbox.record('calendar_feed.issued', owner);
      return this.view(owner);
    });
  }

  revoke(owner: FeedOwner): Promise<CalendarFeedView> {
    return this.database.transaction(async () => {
      const revoked = await this.database.run(db.deleteFrom('calendar_feeds').where((eb) => eb.and(owner)));
      if (revoked > 0) await this.outbox.record('calendar_feed.revoked', owner);
      return this.view(owner);
    });
  }

  /** An account that is closed, or waits to be claimed, has no password. */
  async text(token: string): Promise<string> {
    const feed = await this.database.row(
      db
        .selectFrom('calendar_feeds as feed')
        .leftJoin('users as u', 'u.id', 'feed.userId')
        .leftJoin('tutors as tutor', 'tutor.id', 'feed.tutorId')
        .select((eb) => eb.fn.coalesce('feed.userId', 'feed.tutorId').$notNull().as('ownerId'))
        .select(['u.prefs', 'tutor.mailLanguage'])
        .where('feed.token', '=', token)
        .where((eb) => eb.and({ 'u.isClosed': false, 'u.hasPassword': true }).or('tutor.isActive', '=', true)),
    );
    const { ownerId, prefs, mailLanguage } = found(feed, 'Calendar');
    const since = this.clock.in(-HISTORY);
    const lessons = await (prefs ? this.lessonsOfFamily(ownerId, since) : this.lessonsOfTutor(ownerId, since));
    const { brandName, language } = await this.settings.read();
    const entries = lessons.map((lesson) => ({
      ...lesson,
      title: titleOf(lesson.className, lesson.detail, brandName),
      description: descriptionOf(lesson.isCancelled ? lesson.closureName : lesson.meetingLink, lesson.note),
    }));
    return calendarText(entries, prefs?.language ?? mailLanguage ?? language, brandName);
  }

  /** Whoever claims an account may not be the person who registered its address, and made a feed. */
  @OnEvents({
    name: 'calendar-feeds.revoke',
    queue: 'housekeeping',
    events: ['account.closed', 'account.password_changed'],
  })
  async revokeFormerOwners(event: RecordedEvent<'account.closed' | 'account.password_changed'>): Promise<void> {
    const { userId } = event.payload;
    const issued = db.selectFrom('events').select('id').where('name', '=', 'calendar_feed.issued');
    const isRenewed = await this.database.row(issued.where('userId', '=', userId).where('id', '>', event.id));
    if (event.name === 'account.closed' || (event.payload.isFirst && !isRenewed)) await this.revoke({ userId });
  }

  private async lessonsOfTutor(tutorId: string, since: Date): Promise<FeedLesson[]> {
    const taught = FEED_LESSONS.where('lesson.tutorId', '=', tutorId).where('lesson.startsAt', '>', since);
    const lessons = await this.database.rows(taught);
    return lessons.map((lesson) => ({ ...lesson, detail: lesson.track && trackLabel(lesson.track) }));
  }

  private async lessonsOfFamily(userId: string, since: Date): Promise<FeedLesson[]> {
    const onRoster = db.selectFrom('lesson_roster').select(['lessonId', 'learnerId', 'enrollmentId', 'startsAt']);
    // A cancelled class has nobody on its roster, but its lessons must show as cancelled and not just vanish.
    const calledOff = db
      .selectFrom('enrollments as e')
      .innerJoin('lessons', 'lessons.classId', 'e.classId')
      .select(['lessons.id as lessonId', 'e.learnerId', 'e.id as enrollmentId', 'lessons.startsAt'])
      .where('e.status', '=', 'cancelled')
      .where('lessons.cancelledBy', 'is not', null)
      .whereRef('lessons.endsAt', '>', 'e.enrolledAt')
      .where((eb) => eb('e.startsOn', 'is', null).or('e.startsOn', '<=', eb.ref('lessons.date')));
    const guestsCalledOff = db
      .selectFrom('guests')
      .innerJoin('lessons', 'lessons.id', 'guests.lessonId')
      .select(['lessonId', 'learnerId', sql<string | null>`null`.as('enrollmentId'), 'lessons.startsAt'])
      .where('endedBy', '=', 'cancellation')
      .where('lessons.cancelledBy', 'is not', null);
    const learners = db.selectFrom('learners').select('id').where('userId', '=', userId);
    const attendees = await this.database.rows(
      db
        .selectFrom(onRoster.unionAll(calledOff).unionAll(guestsCalledOff).as('r'))
        .innerJoin('learners as l', 'l.id', 'r.learnerId')
        .leftJoin('enrollments as seat', 'seat.id', 'r.enrollmentId')
        .select(['r.lessonId', 'r.learnerId', 'l.name', 'l.isHolder', 'seat.status'])
        .where('r.learnerId', '=', (eb) => eb.fn.any(arrayOf(learners)))
        .where('r.startsAt', '>', since),
    );
    const byLesson = Map.groupBy(attendees, ({ lessonId }) => lessonId);
    const lessons = await this.database.rows(FEED_LESSONS.where('lesson.id', '=', anyOf([...byLesson.keys()])));
    return lessons.map((lesson) => {
      const own = byLesson.get(lesson.id) ?? [];
      const isExpected = own.some(
        ({ status }) => status === 'enrolled' || (!status && lesson.endsAt > this.clock.now()),
      );
      const meetingLink = isExpected ? lesson.meetingLink : null;
      return { ...lesson, meetingLink, detail: namesOf(uniqBy(own, ({ learnerId }) => learnerId)) };
    });
  }
}
