import type { Hint } from '../contract/availability.ts';

export interface RequestEvent {
  requestId: string;
  classTypeId: string;
  learnerId: string;
  userId: string;
}

/** Who gave the times: the family itself, staff on its word, or a spreadsheet. */
export type RequestSource = 'own' | 'staff' | 'import';

declare module '../platform/events/events.ts' {
  interface EventPayloads {
    'request.submitted': RequestEvent & { source: RequestSource };
    /** Recorded only when the times or the level really changed. Taking a hint is an edit too. */
    'request.edited': RequestEvent & { source: RequestSource };
    /** Stands for both of those in an import, where nothing should follow each row. */
    'request.imported': RequestEvent & { isNew: boolean };
    'request.withdrawn': RequestEvent & {
      cause: 'own_choice' | 'staff' | 'account_closed' | 'learner_removed' | 'moved';
    };
    /** Two offers expired unanswered. */
    'request.paused': RequestEvent;
    'request.resumed': RequestEvent;
    /** The learner's first lesson has begun, so the request no longer returns to the pool. */
    'request.fulfilled': RequestEvent;
    /** Once per request, when it has waited `longWaitDays`. `hints` may be empty. */
    'request.waited_long': RequestEvent & { waitedDays: number; hints: Hint[] };
    /** Staff ask the learner to take a hint that would complete a class. */
    'request.invited': RequestEvent & { hint: Hint };

    'proposal.edited': { proposalId: string };
    /** Each member has an `enrollment.offered` of their own. */
    'proposal.approved': { proposalId: string; classId: string; isNewClass: boolean; isAutomatic: boolean };
    'proposal.dismissed': { proposalId: string };
    'proposal.restored': { proposalId: string };
  }

  interface TaskSubjects {
    'matching.run': null;
    'matching.approve': 'proposal';
  }
}
