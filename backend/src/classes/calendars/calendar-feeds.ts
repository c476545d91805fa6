import { createHmac } from 'node:crypto';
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
import type { Caller } from '../../platform/http/routes.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { hashToken } from '../../platform/tokens.ts';
import { LESSONS } from '../lessons/lesson-rows.ts';
import { db } from '../tables.ts';
import { calendarText, descriptionOf, namesOf, subscribeLinks, titleOf } from './calendar-formats.ts';

const HISTORY = 90 * DAY;
const NO_FEED: CalendarFeedView = { url: null, subscribe: null };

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

  /** Only a token's hash is stored. So that it can be shown again, each login has its own, made from its cookie. */
  view(owner: FeedOwner, caller: Caller): Promise<CalendarFeedView> {
    return this.holding(owner, async () => {
      const feed = await this.database.row(
        db
          .selectFrom('calendar_feeds')
          .select('feedId')
          .where((eb) => eb.and(owner))
          .limit(1),
      );
      return feed ? this.addressOf(feed.feedId, owner, caller) : NO_FEED;
    });
  }

  /** Any earlier address stops working. */
  issue(owner: FeedOwner, caller: Caller): Promise<CalendarFeedView> {
    return this.holding(owner, async () => {
      await this.revoke(owner);
      await this.outbox.record('calendar_feed.issued', owner);
      return this.addressOf(crypto.randomUUID(), owner, caller);
    });
  }

  revoke(owner: FeedOwner): Promise<CalendarFeedView> {
    return this.holding(owner, async () => {
      const revoked = await this.database.run(db.deleteFrom('calendar_feeds').where((eb) => eb.and(owner)));
      if (revoked > 0) await this.outbox.record('calendar_feed.revoked', owner);
      return NO_FEED;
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
        .where('feed.tokenHash', '=', hashToken(token))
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

  private holding({ userId, tutorId }: FeedOwner, work: () => Promise<CalendarFeedView>): Promise<CalendarFeedView> {
    return this.database.transaction(async () => {
      if (tutorId)
        found(await this.database.row(db.selectFrom('tutors').select('id').where('id', '=', tutorId)), 'Tutor');
      await this.database.lock(`calendar feed ${userId ?? tutorId}`);
      return work();
    });
  }

  private async addressOf(feedId: string, owner: FeedOwner, { sessionToken }: Caller): Promise<CalendarFeedView> {
    const token = createHmac('sha256', sessionToken).update(feedId).digest('base64url');
    await this.database.run(
      db
        .insertInto('calendar_feeds')
        .values({ tokenHash: hashToken(token), feedId, ...owner })
        .onConflict((same) => same.doNothing()),
    );
    const url = `${this.config.publicUrl}/api/calendars/${token}/lessons.ics`;
    return { url, subscribe: subscribeLinks(url, (await this.settings.read()).brandName) };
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
