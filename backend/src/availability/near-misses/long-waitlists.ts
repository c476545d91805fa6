import { Injectable } from '@nestjs/common';
import { ClassTypes } from '../../classes/catalog/class-types.ts';
import { LEARNER_CLASH } from '../../classes/timetable/clashes.ts';
import { ClassLifecycle } from '../../classes/lifecycle/class-lifecycle.ts';
import { Classes } from '../../classes/timetable/classes.ts';
import { lessonMinutes as lessonLength } from '../../contract/class-types.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { Approval, LongWaitlist } from '../../contract/proposals.ts';
import { dayAndTime, type Slot } from '../../contract/week.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { conflict, refusal } from '../../platform/http/problem.ts';
import { boardOf } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { Approvals } from '../proposals/approvals.ts';
import { ProposalStore } from '../proposals/proposal-store.ts';

type WaitlistRow = Omit<LongWaitlist, 'day' | 'time' | 'wouldOffer'> & Slot & { learnerIds: string[] };

/** Only those count who could take an offer at that hour. `learnerIds` is the head of the queue, up to a class's size. */
export const LONG_WAITLISTS = sql`
  select c.id, c.class_type_id as "classTypeId", t.name as "classTypeName", c.track, c.weekday,
    c.start_minute as "startMinute", count(*) as waitlisted,
    (array_agg(l.id::text order by e.place))[1:c.total_spots] as "learnerIds"
  from enrollments e
  join classes c on c.id = e.class_id
  join class_types t on t.id = c.class_type_id
  join learners l on l.id = e.learner_id
  join users u on u.id = l.user_id
  where e.status = 'waitlisted' and t.is_active and u.is_contactable and not exists (${LEARNER_CLASH})
  group by c.id, t.id having count(*) >= t.min_size`;

/** Waitlists that are long enough for a class of their own. */
@Injectable()
export class LongWaitlists {
  constructor(
    private readonly database: Database,
    private readonly store: ProposalStore,
    private readonly pools: Pools,
    private readonly approvals: Approvals,
    private readonly classTypes: ClassTypes,
    private readonly classes: Classes,
    private readonly lifecycle: ClassLifecycle,
  ) {}

  async list(paging: PageQuery): Promise<List<LongWaitlist>> {
    const { items, total } = await this.database.list<WaitlistRow>(
      sql`${LONG_WAITLISTS} order by waitlisted desc, c.id`,
      paging,
    );
    return {
      total,
      items: items.map(({ weekday, startMinute, learnerIds, ...fields }) => ({
        ...fields,
        ...dayAndTime({ weekday, startMinute }),
        wouldOffer: learnerIds.length,
      })),
    };
  }

  /** Opens a pending class at the same hour and offers it to the head of the queue, who also keep their places. */
  openSecondClass(fullClassId: string): Promise<Approval> {
    return this.database.transaction(async () => {
      await this.store.lock();
      const full = await this.lifecycle.lockLive(fullClassId);
      const waitlist = await this.database.row<WaitlistRow>(
        sql`select * from (${LONG_WAITLISTS}) as long where id = ${fullClassId}`,
      );
      if (!waitlist) throw refusal('suggestion_gone');

      const { classTypeId, track, weekday, startMinute, lessonMinutes, totalSpots, firstDate, lastDate, feeNote } =
        full;
      const board = boardOf(await this.pools.load([{ course: classTypeId, track: track ?? '' }]));
      const [tutor] = board.freeTutors(classTypeId, { weekday, startMinute, minutes: lessonMinutes });
      if (!tutor && (await this.classTypes.view(classTypeId)).needsTutor) {
        throw conflict('no_tutor', 'This class type needs a tutor, and no other tutor is free at that hour');
      }
      const same = { classTypeId, track, totalSpots, firstDate, lastDate, feeNote, ...dayAndTime(full) };
      const classId = await this.classes.create(
        { ...same, lessonMinutes: lessonLength.parse(lessonMinutes), tutorId: tutor?.id },
        { status: 'pending' },
      );
      await this.approvals.offerSeats(classId, waitlist.learnerIds);
      return { classId, offered: waitlist.learnerIds.length, leftOut: [] };
    });
  }
}
