import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit/object';
import { ClassTypes } from '../../classes/catalog/class-types.ts';
import { ClassLifecycle } from '../../classes/lifecycle/class-lifecycle.ts';
import { Gate } from '../../classes/gate/gate.ts';
import { Classes } from '../../classes/timetable/classes.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { Approval, LongWaitlist } from '../../contract/proposals.ts';
import { scheduleOf } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { conflict, found, refusal } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';
import { roomFor } from '../matching/groups.ts';
import { boardOf, periodOfClass } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { longWaitlists, nextInLine } from '../pool/waitlists.ts';
import { Approvals } from '../proposals/approvals.ts';
import { ProposalStore } from '../proposals/proposal-store.ts';
import { db } from '../tables.ts';

/** Waitlists that are long enough for a class of their own. */
@Injectable()
export class LongWaitlists {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly store: ProposalStore,
    private readonly pools: Pools,
    private readonly approvals: Approvals,
    private readonly classTypes: ClassTypes,
    private readonly classes: Classes,
    private readonly lifecycle: ClassLifecycle,
    private readonly clock: Clock,
  ) {}

  async list(paging: PageQuery): Promise<List<LongWaitlist>> {
    const { items, total } = await this.database.page(longWaitlists(this.clock.now()), paging);
    return {
      total,
      items: items.map(({ totalSpots, ...fields }) => ({
        ...fields,
        ...scheduleOf(fields),
        wouldOffer: Math.min(totalSpots, fields.waitlisted),
      })),
    };
  }

  /** Opens a pending class at the same hour and offers it to the head of the queue, who also keep their places. */
  openSecondClass(fullClassId: string): Promise<Approval> {
    return this.gate.pass({}, async () => {
      await this.store.lock();
      const full = await this.lifecycle.lockLive(fullClassId);
      const now = this.clock.now();
      if (!(await this.database.row(longWaitlists(now).where('c.id', '=', fullClassId))))
        throw refusal('suggestion_gone');

      const { classTypeId, track, totalSpots } = full;
      const board = boardOf(await this.pools.load([{ course: classTypeId, track: track ?? '' }]));
      const [tutor] = board.freeTutors(classTypeId, periodOfClass(full));
      if (!tutor && (await this.classTypes.view(classTypeId)).needsTutor) {
        throw conflict(
          'no_tutor',
          say(
            'This class type needs a tutor, and no other tutor is free at that hour',
            '這個課程必須有導師，但該時段沒有其他導師有空',
            '这个课程必须有导师，但该时段没有其他导师有空',
          ),
        );
      }
      const course = found(board.courses.get(classTypeId), 'Class type');
      const roomId = roomFor(
        board,
        { ...course, needsRoom: course.needsRoom || Boolean(full.roomId) },
        periodOfClass(full),
      );
      if (roomId === undefined)
        throw conflict(
          'no_room',
          say('No other room is free at that hour', '該時段沒有其他空置的課室', '该时段没有其他空闲的教室'),
        );
      const same = pick(full, [
        'classTypeId',
        'track',
        'totalSpots',
        'lessonMinutes',
        'visibility',
        'termId',
        'firstDate',
        'lastDate',
        'feeNote',
        'price',
        'allowsTrials',
      ]);
      const classId = await this.classes.create(
        { ...same, ...scheduleOf(full), tutorId: tutor?.id, roomId },
        { status: 'pending' },
      );
      await this.database.run(db.insertInto('near_miss_classes').values({ classId, fullClassId }));
      const head = await this.database.rows(nextInLine(fullClassId, now).limit(totalSpots));
      return this.approvals.offerSeats(
        classId,
        head.map(({ learnerId }) => learnerId),
        'waitlist',
      );
    });
  }
}
