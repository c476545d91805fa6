import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Problem, conflict } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';
import type { Violation } from '../matching/index.ts';
import type { Pool, ProposedClass } from '../pool/pool.ts';
import type { StoredProposal } from '../pool/stored-proposals.ts';
import { db } from '../tables.ts';
import { departureOf, listOfNames, objectionTo, paragraphOf, type Objection } from './objection-words.ts';

const MEMBERS = db
  .selectFrom('request_statuses as r')
  .innerJoin('learners', 'learners.id', 'r.learnerId')
  .select(['r.id', 'r.status', 'r.proposalId', 'learners.name'])
  .orderBy('r.submittedAt')
  .orderBy('r.id');

/** The refusal of an edit, with each objection on its field. */
export function unworkable(objections: readonly Objection[]): Problem {
  const textOf = (some: readonly Objection[]): string => paragraphOf(some.map(({ sentence }) => sentence));
  const byField = Map.groupBy(objections, ({ field }) => field);
  const fields = Object.fromEntries([...byField].map(([field, own]) => [field, textOf(own)]));
  return new Problem(409, 'proposal_unworkable', textOf(objections), { fields });
}

export function refuseArchived({ archived }: Pool, { course, openClass }: ProposedClass): void {
  if (openClass !== undefined || !archived.includes(course)) return;
  throw conflict(
    'class_type_archived',
    say(
      'This class type is archived, so it gets no new classes',
      '這個課程已封存，不能再開新班',
      '这个课程已归档，不能再开新班',
    ),
  );
}

/** Turns a refusal into sentences that name the people concerned. */
@Injectable()
export class Objections {
  constructor(private readonly database: Database) {}

  async to(proposed: ProposedClass, violations: readonly Violation[]): Promise<Objection[]> {
    if (violations.length === 0) return [];
    const members = await this.database.rows(MEMBERS.where('r.id', '=', anyOf(proposed.requests)));
    const tutor = await this.database.row(db.selectFrom('tutors').select('name').where('id', '=', proposed.tutor));
    return violations.map((violation) => {
      const member = members.find(({ id }) => 'request' in violation && id === violation.request);
      return objectionTo(violation, proposed, member, tutor?.name);
    });
  }

  /** Refuses a proposal that is no longer open, or no longer the one that the admin saw. */
  async refuseStale({ id, status, version, requests }: StoredProposal, seenVersion = version): Promise<void> {
    if (status === 'open' && seenVersion === version) return;
    if (status === 'dismissed') {
      throw conflict(
        'proposal_closed',
        say('This proposal was dismissed.', '這個開班建議已被否決。', '这个开班建议已被否决。'),
      );
    }
    if (status === 'approved') {
      const names = listOfNames(await this.database.rows(MEMBERS.where('r.id', '=', anyOf(requests))));
      throw conflict(
        'proposal_closed',
        say(
          `This proposal was already approved, and seats were offered to ${names}.`,
          `這個開班建議已獲批准，並已邀請${names}入班。`,
          `这个开班建议已获批准，并已邀请${names}入班。`,
        ),
      );
    }
    if (status === 'superseded') {
      const gone = say('This proposal no longer applies', '這個開班建議已不適用', '这个开班建议已不适用');
      throw conflict('proposal_closed', await this.explain(id, [gone]));
    }
    const changed = say(
      'This proposal has changed since you opened it. Please check it again',
      '這個開班建議在你開啟後已有改動，請再檢查一次',
      '这个开班建议在你打开后已有改动，请再检查一次',
    );
    throw conflict('proposal_changed', await this.explain(id, [changed]));
  }

  /** It begins with those who have left the proposal, who are usually the cause. */
  async explain(proposalId: string, sentences: readonly string[]): Promise<string> {
    const ever = db.selectFrom('proposal_members').select('requestId').where('proposalId', '=', proposalId);
    const departures = (await this.database.rows(MEMBERS.where('r.id', 'in', ever)))
      .filter((one) => one.status !== 'waiting' || (one.proposalId ?? proposalId) !== proposalId)
      .map(departureOf);
    return paragraphOf(new Set([...departures, ...sentences]));
  }
}
