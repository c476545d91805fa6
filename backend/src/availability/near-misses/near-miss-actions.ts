import { Injectable } from '@nestjs/common';
import { ClassTypes } from '../../classes/catalog/class-types.ts';
import { Gate } from '../../classes/gate/gate.ts';
import { ClassLifecycle } from '../../classes/lifecycle/class-lifecycle.ts';
import { Classes } from '../../classes/timetable/classes.ts';
import { LIMITS } from '../../contract/limits.ts';
import { sortMarks } from '../../contract/marks.ts';
import type { Approval } from '../../contract/proposals.ts';
import { dayAndTime, minuteOf } from '../../contract/week.ts';
import { Clock, DAY, HOUR } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, refusal } from '../../platform/http/problem.ts';
import { addDays, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { Tutors } from '../../tutors/tutors.ts';
import type { NearMiss } from '../matching/findings.ts';
import { hintOf } from '../pool/invitations.ts';
import { Approvals } from '../proposals/approvals.ts';
import { ProposalStore } from '../proposals/proposal-store.ts';
import { Proposals } from '../proposals/proposals.ts';
import type { RequestRow } from '../requests/request-rows.ts';
import { Requests } from '../requests/requests.ts';
import { db } from '../tables.ts';

function oneMoreThan(seats: number): number {
  const most = LIMITS.maxSpots;
  if (seats < most) return seats + 1;
  throw conflict(
    'class_too_large',
    say(`A class has ${most} seats at most`, `每班最多 ${most} 個學位`, `每班最多 ${most} 个名额`),
  );
}

/** What staff can do about a near miss. Each goes through the service that owns the change. */
@Injectable()
export class NearMissActions {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly store: ProposalStore,
    private readonly proposals: Proposals,
    private readonly approvals: Approvals,
    private readonly requests: Requests,
    private readonly classTypes: ClassTypes,
    private readonly classes: Classes,
    private readonly lifecycle: ClassLifecycle,
    private readonly tutors: Tutors,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Asks the learner, once. */
  invite(nearMissId: string): Promise<void> {
    return this.database.transaction(async () => {
      const { finding, invitedAt } = await this.lock(nearMissId);
      if (!('request' in finding)) {
        throw conflict(
          'nobody_to_invite',
          say('This near miss asks nothing of a learner', '這項建議毋須學員配合', '这条建议无需学员配合'),
        );
      }
      if (invitedAt) return;
      const { id: requestId, classTypeId, learnerId, learnerName: name, userId } = await this.waiting(finding.request);
      await this.refuseUninvited(userId, name);
      await this.database.run(
        db.updateTable('near_misses').set({ invitedAt: this.clock.now() }).where('id', '=', nearMissId),
      );
      await this.outbox.record('request.invited', { requestId, classTypeId, learnerId, userId, hint: hintOf(finding) });
    });
  }

  /** Makes the one change that was missing. Staff call it once whoever was asked has said yes. Gives who is offered a seat. */
  apply(nearMissId: string): Promise<Approval['offeredTo']> {
    return this.gate.pass({}, async () => {
      const { finding } = await this.lock(nearMissId);
      const learnerIds: string[] = [];
      for (const requestId of finding.requests) learnerIds.push((await this.waiting(requestId)).learnerId);
      const offers = await this.change(finding, learnerIds);
      await this.database.run(db.deleteFrom('near_misses').where('id', '=', nearMissId));
      return offers?.offeredTo ?? [];
    });
  }

  private async change(miss: NearMiss, learnerIds: string[]): Promise<Approval | void> {
    switch (miss.kind) {
      case 'half_hour_off':
        return this.requests.widen(await this.waiting(miss.request), { marks: miss.marks }, 'staff');
      case 'neighbouring_level':
        return this.requests.widen(await this.waiting(miss.request), { track: miss.track }, 'staff');
      case 'one_more_person':
        return this.openBelowMinimum(miss, learnerIds);
      case 'no_room':
        return this.openOnline(miss, learnerIds);
      case 'one_more_seat':
        return miss.openClass
          ? this.enlargeClass(miss.openClass, learnerIds)
          : this.enlargeProposal(miss.classmates, learnerIds);
      case 'tutor_could_cover': {
        const { availability, gridLastTime, maxClasses, version } = await this.tutors.view(miss.tutor);
        const marks = sortMarks([...availability, ...miss.marks]);
        await this.tutors.change(
          miss.tutor,
          {
            availability: marks,
            maxClasses: maxClasses + Number(miss.overLimit),
            version,
          },
          { gridLastMinute: minuteOf(gridLastTime) },
        );
        return;
      }
      case 'applicant_could_cover':
        throw conflict(
          'applicant_not_accepted',
          say(
            'Accept the application, and the class will be proposed',
            '請先取錄這位申請人，系統便會建議開班',
            '请先录用这位申请人，系统就会建议开班',
          ),
        );
    }
  }

  /**
   * Active at once, since a pending class would wait for a minimum that it cannot reach. It starts after the last moment
   * at which an offer can be answered, which includes the day that its mail may take.
   */
  private async openBelowMinimum(miss: NearMiss, learnerIds: string[]): Promise<Approval> {
    const { course: classTypeId, track, tutor: tutorId, room: roomId } = miss;
    const { maxSize: totalSpots } = await this.classTypes.view(classTypeId);
    const { offerHours, timeZone } = await this.settings.read();
    const firstDate = addDays(schoolMoment(this.clock.in(DAY + offerHours * HOUR), timeZone).date, 1);
    const classId = await this.classes.create({
      ...dayAndTime(miss),
      classTypeId,
      track,
      tutorId,
      roomId,
      totalSpots,
      firstDate,
    });
    await this.database.run(db.insertInto('near_miss_classes').values({ classId }));
    return this.approvals.offerSeats(classId, learnerIds);
  }

  private async openOnline(miss: NearMiss, learnerIds: string[]): Promise<Approval> {
    const { course: classTypeId, track, tutor: tutorId } = miss;
    const { maxSize: totalSpots } = await this.classTypes.view(classTypeId);
    const fields = { ...dayAndTime(miss), classTypeId, track, tutorId, totalSpots };
    return this.approvals.offerSeats(await this.classes.create(fields, { status: 'pending' }), learnerIds);
  }

  private async enlargeClass(classId: string, learnerIds: string[]): Promise<Approval> {
    const { totalSpots } = await this.lifecycle.lockLive(classId);
    await this.classes.change(classId, { totalSpots: oneMoreThan(totalSpots) });
    return this.approvals.offerSeats(classId, learnerIds);
  }

  private async enlargeProposal(classmates: string[], learnerIds: string[]): Promise<void> {
    const members = await this.database.rows(
      db
        .selectFrom('waiting_requests as classmate')
        .innerJoin('waiting_requests as member', 'member.proposalId', 'classmate.proposalId')
        .select(['member.proposalId', 'member.learnerId'])
        .where('classmate.id', '=', classmates[0] ?? null),
    );
    if (!members[0]?.proposalId) throw refusal('suggestion_gone');
    await this.proposals.change(members[0].proposalId, {
      learnerIds: [...members.map(({ learnerId }) => learnerId), ...learnerIds],
      totalSpots: oneMoreThan(members.length),
    });
  }

  private async refuseUninvited(userId: string, name: string): Promise<void> {
    const family = await this.database.one(db.selectFrom('users').select('isInvited').where('id', '=', userId));
    if (!family.isInvited) {
      throw conflict(
        'not_invited',
        say(
          `Invite the family of ${name} first: it gets no mail until then.`,
          `請先邀請${name}的家庭啟用帳戶，否則他們不會收到電郵。`,
          `请先邀请${name}的家庭启用账户，否则他们不会收到邮件。`,
        ),
      );
    }
  }

  private async lock(nearMissId: string): Promise<{ finding: NearMiss; invitedAt: Date | null }> {
    await this.store.lock();
    const row = await this.database.row(
      db.selectFrom('near_misses').select(['finding', 'invitedAt']).where('id', '=', nearMissId),
    );
    if (!row) throw refusal('suggestion_gone');
    return row;
  }

  private async waiting(requestId: string): Promise<RequestRow> {
    const request = await this.requests.lock(requestId);
    if (request.status !== 'waiting') throw refusal('suggestion_gone');
    return request;
  }
}
