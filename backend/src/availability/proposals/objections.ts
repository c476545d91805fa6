import { Injectable } from '@nestjs/common';
import type { RequestStatus } from '../../contract/availability.ts';
import { dayAndTime } from '../../contract/week.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Problem, conflict } from '../../platform/http/problem.ts';
import type { Fault } from '../matching/index.ts';
import type { Draft, Pool } from '../pool/pool.ts';
import { requestsWhere, type RequestRow } from '../requests/request.queries.ts';
import type { StoredProposal } from './proposal-store.ts';

/** What stands against a proposal, in words for staff, and the field of the edit form that it concerns. */
export interface Objection {
  sentence: string;
  field: 'learnerIds' | 'tutorId' | 'time';
}

const NO_LONGER_WAITING: Record<RequestStatus, string> = {
  waiting: 'is now in another proposal',
  offered: 'was taken by another class',
  placed: 'was taken by another class',
  paused: 'is paused after two unanswered offers',
  withdrawn: 'has withdrawn',
};

export function listOfNames(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

function paragraphOf(sentences: readonly string[]): string {
  return sentences.map((sentence) => `${sentence}.`).join(' ');
}

/** The refusal of an edit, with each objection on its field. */
export function unworkable(objections: readonly Objection[]): Problem {
  const textOf = (some: readonly Objection[]): string => paragraphOf(some.map(({ sentence }) => sentence));
  const byField = Map.groupBy(objections, ({ field }) => field);
  const fields = Object.fromEntries([...byField].map(([field, own]) => [field, textOf(own)]));
  return new Problem(409, 'proposal_unworkable', textOf(objections), { fields });
}

function departureOf(request: RequestRow | undefined): string {
  return request
    ? `${request.learnerName} ${NO_LONGER_WAITING[request.status]}`
    : 'A learner was removed by their family';
}

function objectionTo(fault: Fault, draft: Draft, request: RequestRow | undefined, tutor = 'The tutor'): Objection {
  const { day, time } = dayAndTime(draft);
  const when = `on ${day} at ${time}`;
  const learner = request?.learnerName;
  const ofLearners = (sentence: string): Objection => ({ sentence, field: 'learnerIds' });
  const ofTutor = (sentence: string): Objection => ({ sentence, field: 'tutorId' });
  switch (fault.kind) {
    case 'unknown_request':
    case 'placed_twice':
      return ofLearners(departureOf(request));
    case 'wrong_track':
      return ofLearners(`${learner} is waiting for another level`);
    case 'student_not_free':
      return ofLearners(`${learner} is not free ${when}`);
    case 'declined':
      return ofLearners(`${learner} has already turned down ${day} at ${time}`);
    case 'student_clash':
      return ofLearners(`${learner} has another class or proposal ${when}`);
    case 'too_small':
      return ofLearners(
        fault.limit > 1 ? `A class needs at least ${fault.limit} learners` : 'Nobody is left to offer a seat',
      );
    case 'too_large':
      return ofLearners(`There is room for only ${fault.limit}`);
    case 'dismissed':
      return ofLearners('These learners are in a proposal that was dismissed');
    case 'no_tutor':
      return ofTutor('This class type needs a tutor');
    case 'unknown_tutor':
      return ofTutor(`${tutor} is no longer teaching`);
    case 'wrong_course':
      return ofTutor(`${tutor} does not teach this language`);
    case 'tutor_not_free':
      return ofTutor(`${tutor} is not free ${when}`);
    case 'tutor_clash':
      return ofTutor(`${tutor} has another class or proposal ${when}`);
    case 'tutor_overloaded':
      return ofTutor(`${tutor} has reached their limit of weekly classes`);
    case 'unknown_course':
    case 'unknown_class':
      return { sentence: 'The class has changed, ended or gained a waitlist', field: 'time' };
  }
}

/** Turns a refusal into sentences that name the people concerned. */
@Injectable()
export class Objections {
  constructor(private readonly database: Database) {}

  async to(draft: Draft, faults: readonly Fault[]): Promise<Objection[]> {
    if (faults.length === 0) return [];
    const members = await this.database.rows<RequestRow>(requestsWhere(sql`r.id = any(${draft.requests})`));
    const tutor = await this.database.row<{ name: string }>(sql`select name from tutors where id = ${draft.tutor}`);
    return faults.map((fault) => {
      const request = 'request' in fault ? members.find(({ id }) => id === fault.request) : undefined;
      return objectionTo(fault, draft, request, tutor?.name);
    });
  }

  /** Refuses a proposal that is no longer open, or no longer the one that the admin saw. */
  async refuseStale(proposal: StoredProposal, seenVersion?: number): Promise<void> {
    if (proposal.status !== 'open' || (seenVersion ?? proposal.version) !== proposal.version) {
      throw await this.whatBecameOf(proposal);
    }
  }

  refuseArchived({ archived }: Pool, { course, openClass }: Draft): void {
    if (openClass === undefined && archived.includes(course)) {
      throw conflict('class_type_archived', 'This class type is archived, so it gets no new classes');
    }
  }

  /** The refusal of a proposal that no longer works, which begins with those who have left it. */
  async outdated(proposalId: string, objections: readonly Objection[]): Promise<Problem> {
    const sentences = new Set([
      ...(await this.departuresFrom(proposalId)),
      ...objections.map(({ sentence }) => sentence),
    ]);
    return conflict('proposal_outdated', paragraphOf([...sentences]));
  }

  private async whatBecameOf({ id, status, requests }: StoredProposal): Promise<Problem> {
    if (status === 'dismissed') return conflict('proposal_closed', 'This proposal was dismissed.');
    if (status === 'approved') {
      const members = await this.database.rows<RequestRow>(requestsWhere(sql`r.id = any(${requests})`));
      const names = listOfNames(members.map(({ learnerName }) => learnerName));
      return conflict('proposal_closed', `This proposal was already approved, and seats were offered to ${names}.`);
    }
    const causes = await this.departuresFrom(id);
    return status === 'open'
      ? conflict(
          'proposal_changed',
          paragraphOf([...causes, 'This proposal has changed since you opened it', 'Please check it again']),
        )
      : conflict('proposal_closed', paragraphOf([...causes, 'This proposal no longer applies']));
  }

  private async departuresFrom(proposalId: string): Promise<string[]> {
    const everyone = await this.database.rows<RequestRow>(
      requestsWhere(sql`r.id in (select request_id from proposal_members where proposal_id = ${proposalId})`),
    );
    return everyone
      .filter((one) => one.status !== 'waiting' || (one.proposalId ?? proposalId) !== proposalId)
      .map(departureOf);
  }
}
