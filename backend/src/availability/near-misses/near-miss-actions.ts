import { Injectable } from '@nestjs/common';
import { ClassTypes } from '../../classes/catalog/class-types.ts';
import { ClassLifecycle } from '../../classes/lifecycle/class-lifecycle.ts';
import { Classes } from '../../classes/timetable/classes.ts';
import { LIMITS } from '../../contract/limits.ts';
import { dayAndTime, sortMarks } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, refusal } from '../../platform/http/problem.ts';
import { Tutors } from '../../tutors/tutors.ts';
import type { NearMiss } from '../matching/index.ts';
import { Approvals } from '../proposals/approvals.ts';
import { ProposalStore } from '../proposals/proposal-store.ts';
import { Proposals } from '../proposals/proposals.ts';
import { REQUESTS, type RequestRow } from '../requests/request.queries.ts';
import { Requests } from '../requests/requests.ts';
import { hintOf } from './near-miss-store.ts';

function oneMoreThan(seats: number): number {
  if (seats >= LIMITS.maxSpots) throw conflict('class_too_large', `A class has ${LIMITS.maxSpots} seats at most`);
  return seats + 1;
}

/** What staff can do about a near miss. Each goes through the service that owns the change. */
@Injectable()
export class NearMissActions {
  constructor(
    private readonly database: Database,
    private readonly store: ProposalStore,
    private readonly proposals: Proposals,
    private readonly approvals: Approvals,
    private readonly requests: Requests,
    private readonly classTypes: ClassTypes,
    private readonly classes: Classes,
    private readonly lifecycle: ClassLifecycle,
    private readonly tutors: Tutors,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Asks the learner by mail, once. */
  invite(nearMissId: string): Promise<void> {
    return this.database.transaction(async () => {
      const { finding, invitedAt } = await this.lock(nearMissId);
      if (!('request' in finding)) throw conflict('nobody_to_invite', 'This near miss asks nothing of a learner');
      if (invitedAt) return;
      const {
        id: requestId,
        classTypeId,
        learnerId,
        learnerName,
        userId,
        isContactable,
      } = await this.waiting(finding.request);
      if (!isContactable)
        throw conflict('not_invited', `Invite the family of ${learnerName} first: it gets no mail until then.`);
      await this.database.run(sql`update near_misses set invited_at = ${this.clock.now()} where id = ${nearMissId}`);
      await this.outbox.record('request.invited', { requestId, classTypeId, learnerId, userId, hint: hintOf(finding) });
    });
  }

  /** Makes the one change that was missing. Staff call it once whoever was asked has said yes. */
  apply(nearMissId: string): Promise<void> {
    return this.database.transaction(async () => {
      const { finding } = await this.lock(nearMissId);
      const learnerIds: string[] = [];
      for (const requestId of finding.requests) learnerIds.push((await this.waiting(requestId)).learnerId);
      await this.change(finding, learnerIds);
      await this.database.run(sql`delete from near_misses where id = ${nearMissId}`);
    });
  }

  private async change(miss: NearMiss, learnerIds: string[]): Promise<void> {
    switch (miss.kind) {
      case 'half_hour_off':
        return this.requests.widen(await this.waiting(miss.request), { marks: miss.marks }, 'staff');
      case 'neighbouring_level':
        return this.requests.widen(await this.waiting(miss.request), { track: miss.track }, 'staff');
      case 'one_more_person':
        return this.openBelowMinimum(miss, learnerIds);
      case 'one_more_seat':
        return miss.openClass
          ? this.enlargeClass(miss.openClass, learnerIds)
          : this.enlargeProposal(miss.classmates, learnerIds);
      case 'tutor_could_cover': {
        const { availability, maxClasses, version } = await this.tutors.view(miss.tutor);
        const marks = sortMarks([...availability, ...miss.marks]);
        await this.tutors.change(miss.tutor, {
          availability: marks,
          maxClasses: maxClasses + Number(miss.overLimit),
          version,
        });
        return;
      }
      case 'applicant_could_cover':
        throw conflict('applicant_not_accepted', 'Accept the application, and the class will be proposed');
    }
  }

  /** Active at once, since a pending class would wait for a minimum that it cannot reach. */
  private async openBelowMinimum(miss: NearMiss, learnerIds: string[]): Promise<void> {
    const { course: classTypeId, track, tutor: tutorId } = miss;
    const { maxSize: totalSpots } = await this.classTypes.view(classTypeId);
    const classId = await this.classes.create({ ...dayAndTime(miss), classTypeId, track, tutorId, totalSpots });
    await this.approvals.offerSeats(classId, learnerIds);
  }

  private async enlargeClass(classId: string, learnerIds: string[]): Promise<void> {
    const { totalSpots } = await this.lifecycle.lockLive(classId);
    await this.classes.change(classId, { totalSpots: oneMoreThan(totalSpots) });
    await this.approvals.offerSeats(classId, learnerIds);
  }

  private async enlargeProposal(classmates: string[], learnerIds: string[]): Promise<void> {
    const members = await this.database.rows<{ proposalId: string; learnerId: string }>(sql`
      select m.proposal_id as "proposalId", l.id as "learnerId" from proposal_members m, ${REQUESTS}
      where r.id = m.request_id and m.state = 'proposed'
        and m.proposal_id = (select proposal_id from proposal_members where request_id = ${classmates[0]} and state = 'proposed')`);
    if (!members[0]) throw refusal('suggestion_gone');
    await this.proposals.change(members[0].proposalId, {
      learnerIds: [...members.map(({ learnerId }) => learnerId), ...learnerIds],
      totalSpots: oneMoreThan(members.length),
    });
  }

  private async lock(nearMissId: string): Promise<{ finding: NearMiss; invitedAt: Date | null }> {
    await this.store.lock();
    const row = await this.database.row<{ finding: NearMiss; invitedAt: Date | null }>(
      sql`select finding, invited_at as "invitedAt" from near_misses where id = ${nearMissId}`,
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
