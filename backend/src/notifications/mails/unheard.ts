/** News that waits on the To tell list may be overtaken before anyone has heard it. */
import { db } from '../tables.ts';
import { MailTools } from './mail-tools.ts';
import type { DueMail } from './mail.ts';

export interface Told<Facts> {
  position: number;
  facts: Facts;
  /** It went to staff, and none of them has opened or ticked it. */
  isUnheard: boolean;
}

/** All that a family or a tutor has been owed of one kind, the oldest first. */
export function owedAlike<Facts>(
  { kind, userId, tutorId }: DueMail<Facts>,
  { database }: MailTools,
): Promise<Told<Facts>[]> {
  return database.rows(
    db
      .selectFrom('notices as n')
      .innerJoin('notice_parts as p', 'p.noticeId', 'n.id')
      .select((eb) => {
        const untouched = eb
          .selectFrom('staff_deliveries')
          .select('id')
          .whereRef('noticeId', '=', 'n.id')
          .where('status', '<>', 'done')
          .where('openedAt', 'is', null);
        const mayHaveArrived = eb
          .selectFrom('deliveries')
          .select('id')
          .whereRef('noticeId', '=', 'n.id')
          .where((d) => d('state', '=', 'told').or('failure', '=', 'unconfirmed'));
        return [
          'p.position',
          'p.facts',
          eb.and([eb.exists(untouched), eb.not(eb.exists(mayHaveArrived))]).as('isUnheard'),
        ];
      })
      .where(userId ? 'n.userId' : 'n.tutorId', '=', userId ?? tutorId)
      .where('p.kind', '=', kind)
      .orderBy('p.position')
      .$castTo<Told<Facts>>(),
  );
}
