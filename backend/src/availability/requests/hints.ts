import { Injectable } from '@nestjs/common';
import { Enrollments } from '../../classes/enrollments/enrollments.ts';
import type { Hint, HintChoice } from '../../contract/availability.ts';
import { dayAndTime, scheduleOf } from '../../contract/week.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { refusal } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { optionsFor, type Board, type Openings } from '../matching/index.ts';
import { meetingsOf } from '../matching/periods.ts';
import { readInvitations } from '../pool/invitations.ts';
import { boardOf, type Pool } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { daysWaited } from '../pool/waiting.ts';
import { db } from '../tables.ts';
import { requestRows, type RequestRow } from './request-rows.ts';
import { Requests } from './requests.ts';

const SHOWN_OF_EACH_KIND = 3;
const LONG_WAITS_AT_ONCE = 100;

function hintsOn(pool: Pool, board: Board, { id, track }: RequestRow, openings: Openings): Hint[] {
  const { openClasses, extraTimes } = optionsFor(board, id, openings);
  const byId = new Map(pool.openClasses.map((open) => [open.id, open]));
  const classes = openClasses.flatMap(({ id: classId, seats: spotsLeft, marks }): Hint[] => {
    const open = byId.get(classId);
    if (!open || open.isPending) return [];
    const schedule = scheduleOf({ meetings: meetingsOf(open) });
    return [{ kind: 'existing_class', ...schedule, marks, others: open.seatsTaken, track, classId, spotsLeft }];
  });
  const times = extraTimes.map(({ marks, others, ...slot }): Hint => ({
    kind: 'extra_time',
    ...dayAndTime(slot),
    marks,
    others,
    track,
    classId: null,
    spotsLeft: null,
  }));
  return [...classes, ...times];
}

/** What a mail asked for must be among the few that are shown. Another level is shown only by invitation. */
function invitedFirst(hints: Hint[], invited: Hint[], { track }: RequestRow): Hint[] {
  const isInvited = (hint: Hint): boolean => invited.some(({ day, time }) => day === hint.day && time === hint.time);
  return [
    ...invited.filter((hint) => hint.kind === 'other_level' && hint.track !== track),
    ...hints.toSorted((a, b) => Number(isInvited(b)) - Number(isInvited(a))),
  ];
}

/** What a waiting learner could do to get a class. They are worked out when asked for, so they are never stale. */
@Injectable()
export class Hints {
  constructor(
    private readonly database: Database,
    private readonly requests: Requests,
    private readonly pools: Pools,
    private readonly enrollments: Enrollments,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** The best few of each kind, by request id. Only a waiting request has any. */
  async bestFor(requests: readonly RequestRow[]): Promise<Map<string, Hint[]>> {
    const best = (hints: Hint[]): Hint[] =>
      [...Map.groupBy(hints, ({ kind }) => kind).values()].flatMap((alike) => alike.slice(0, SHOWN_OF_EACH_KIND));
    return new Map([...(await this.allFor(requests))].map(([id, hints]) => [id, best(hints)]));
  }

  take(requestId: string, { kind, day, time, classId }: HintChoice, ownerId: string): Promise<void> {
    return this.database.transaction(async () => {
      // Joining locks the class before the learner, so it must not find the learner locked already.
      const isJoin = kind === 'existing_class';
      const request = await (isJoin ? this.requests.read(requestId, ownerId) : this.requests.lock(requestId, ownerId));
      if (isJoin && request.status === 'placed' && request.classId === classId) return;
      if (request.status !== 'waiting') throw refusal('request_closed');
      const hint = (await this.allFor([request]))
        .get(requestId)
        ?.find(
          (one) =>
            one.kind === kind && one.day === day && one.time === time && one.classId === (classId ?? one.classId),
        );
      if (!hint) throw refusal('suggestion_gone');
      if (hint.classId) await this.enrollments.join({ classId: hint.classId, learnerId: request.learnerId, ownerId });
      else await this.requests.widen(request, hint, 'own');
    });
  }

  /** Once per request, and not while a proposal for it awaits approval. */
  @Sweep({ name: 'requests.notice-long-waits', queue: 'housekeeping', everyMinutes: 15 })
  async noticeLongWaits(): Promise<void> {
    const since = this.clock.in(-(await this.settings.read()).longWaitDays * DAY);
    let noticed: number;
    do noticed = await this.database.transaction(() => this.noticeSome(since));
    while (noticed === LONG_WAITS_AT_ONCE);
  }

  private async noticeSome(since: Date): Promise<number> {
    const now = this.clock.now();
    const due = await this.database.rows(
      db
        .selectFrom('availability_requests as request')
        .innerJoin('waiting_requests as waiting', 'waiting.id', 'request.id')
        .innerJoin('learners', 'learners.id', 'request.learnerId')
        .innerJoin('users', 'users.id', 'learners.userId')
        .select('request.id')
        .where('request.longWaitToldAt', 'is', null)
        .where('request.submittedAt', '<=', since)
        .where('waiting.proposalId', 'is', null)
        .where('users.isInvited', '=', true)
        .orderBy('request.classTypeId')
        .orderBy('request.track')
        .limit(LONG_WAITS_AT_ONCE)
        .forNoKeyUpdate('request')
        .skipLocked(),
    );
    if (due.length === 0) return 0;
    const ids = anyOf(due.map(({ id }) => id));
    await this.database.run(db.updateTable('availability_requests').set({ longWaitToldAt: now }).where('id', '=', ids));
    const requests = await this.database.rows(requestRows.where('request.id', '=', ids));
    const hints = await this.bestFor(requests);
    await this.outbox.recordAll(
      'request.waited_long',
      requests.map(({ id: requestId, classTypeId, learnerId, userId, submittedAt }) => ({
        requestId,
        classTypeId,
        learnerId,
        userId,
        waitedDays: daysWaited(submittedAt, now),
        hints: hints.get(requestId) ?? [],
      })),
    );
    return due.length;
  }

  private async allFor(requests: readonly RequestRow[]): Promise<Map<string, Hint[]>> {
    const waiting = requests.filter(({ status }) => status === 'waiting');
    if (waiting.length === 0) return new Map();
    const pool = await this.pools.load(waiting.map(({ classTypeId, track }) => ({ course: classTypeId, track })));
    const board = boardOf(pool);
    const openings: Openings = new Map();
    const invitations = await readInvitations(this.database);
    return new Map(
      waiting.map((request) => {
        const invited = invitations.filter(({ requestId }) => requestId === request.id).map(({ hint }) => hint);
        return [request.id, invitedFirst(hintsOn(pool, board, request, openings), invited, request)];
      }),
    );
  }
}
