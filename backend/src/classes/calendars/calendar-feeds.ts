import { Injectable } from '@nestjs/common';
import type { CalendarFeedView } from '../../contract/calendars.ts';
import { trackLabel } from '../../contract/tracks.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { newToken } from '../../platform/tokens.ts';
import { ENROLLMENTS } from '../enrollments/enrollment.queries.ts';
import { LESSON_COLUMNS, LESSON_JOINS, type LessonRow } from '../lessons/lesson.queries.ts';
import { calendarText, descriptionOf, subscribeLinks, titleOf, type CalendarEntry } from './calendar-formats.ts';

const HISTORY = 90 * DAY;

export type FeedOwner = { userId: string; tutorId?: undefined } | { tutorId: string; userId?: undefined };

interface FeedLesson extends LessonRow, Pick<CalendarEntry, 'sequence' | 'changedAt'> {
  className: string;
  meetingLink: string | null;
  /** What tells this class from the reader's others: a family's children in it, or for a tutor its level. */
  childNames: string | null;
  track: string | null;
}

function ownedBy({ userId, tutorId }: FeedOwner): Sql {
  return userId ? sql`user_id = ${userId}` : sql`tutor_id = ${tutorId}`;
}

/** Each `id` once, with the columns that `FeedLesson` has beyond the lesson's own. */
function lessonsOf({ userId, tutorId }: FeedOwner, since: Date): Sql {
  if (tutorId) {
    return sql`
      select lesson.id, null as child_names, c.track, true as may_attend
      from lessons lesson join classes c on c.id = lesson.class_id
      where lesson.tutor_id = ${tutorId} and lesson.starts_at > ${since}`;
  }
  return sql`
    select lesson.id, string_agg(distinct l.name, ', ') filter (where not l.is_holder) as child_names, null as track,
      bool_or(e.ended_at is null) as may_attend
    from ${ENROLLMENTS} join lessons lesson on lesson.class_id = e.class_id
    where l.user_id = ${userId} and lesson.starts_at > ${since} and lesson.ends_at > e.enrolled_at
      and (e.ended_at is null or lesson.starts_at < e.ended_at or e.status = 'cancelled' and lesson.cancelled_by is not null)
    group by lesson.id`;
}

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
    if (owner.tutorId) found(await this.database.row(sql`select from tutors where id = ${owner.tutorId}`), 'Tutor');
    const feed = await this.database.row<{ token: string }>(
      sql`select token from calendar_feeds where ${ownedBy(owner)}`,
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
      await this.database.run(sql`
        insert into calendar_feeds (token, user_id, tutor_id) values (${newToken()}, ${owner.userId}, ${owner.tutorId})`);
      await this.outbox.record('calendar_feed.issued', owner);
      return this.view(owner);
    });
  }

  revoke(owner: FeedOwner): Promise<CalendarFeedView> {
    return this.database.transaction(async () => {
      const revoked = await this.database.run(sql`delete from calendar_feeds where ${ownedBy(owner)}`);
      if (revoked > 0) await this.outbox.record('calendar_feed.revoked', owner);
      return this.view(owner);
    });
  }

  /** An account that is closed, or waits to be claimed, has no password. */
  async text(token: string): Promise<string> {
    const feed = await this.database.row<FeedOwner>(sql`
      select user_id as "userId", tutor_id as "tutorId" from calendar_feeds feed
      where token = ${token} and (
        exists (select from users where id = feed.user_id and closed_at is null and password_hash is not null)
        or exists (select from tutors where id = feed.tutor_id and is_active)
      )`);
    const lessons = await this.database.rows<FeedLesson>(sql`
      select ${LESSON_COLUMNS}, lesson.sequence, lesson.changed_at as "changedAt", t.name as "className",
        own.child_names as "childNames", own.track, case when own.may_attend then c.meeting_link end as "meetingLink"
      from (${lessonsOf(found(feed, 'Calendar'), this.clock.in(-HISTORY))}) as own
      join lessons lesson on lesson.id = own.id ${LESSON_JOINS}
      join classes c on c.id = lesson.class_id join class_types t on t.id = c.class_type_id
      order by lesson.starts_at, lesson.id`);
    const { brandName } = await this.settings.read();
    const entries = lessons.map((lesson) => ({
      ...lesson,
      title: titleOf(lesson.className, lesson.childNames, lesson.track && trackLabel(lesson.track), brandName),
      description: descriptionOf(lesson.isCancelled ? lesson.closureName : lesson.meetingLink, lesson.note),
    }));
    return calendarText(entries, brandName);
  }

  /** Whoever claims an account may not be the person who registered its address, and made a feed. */
  @OnEvents({
    name: 'calendar-feeds.revoke',
    queue: 'housekeeping',
    events: ['account.closed', 'account.password_changed'],
  })
  async revokeFormerOwners(event: RecordedEvent<'account.closed' | 'account.password_changed'>): Promise<void> {
    if (event.name === 'account.closed' || event.payload.isFirst) await this.revoke({ userId: event.payload.userId });
  }
}
