import { Injectable } from '@nestjs/common';
import type { InferResult } from 'kysely';
import { learnerOf } from '../../auth/published.ts';
import type { WhatsAppFailure } from '../../contract/channels.ts';
import type { List } from '../../contract/fields.ts';
import type { DeliveryView, NoticeView, NoticesQuery } from '../../contract/notices.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { readFailure } from '../email/failure.ts';
import { db } from '../tables.ts';
import { aboutLearner, noticesWith } from './part-filters.ts';

const NOTICES = db
  .selectFrom('notices as n')
  .innerJoin('notice_states as s', 's.noticeId', 'n.id')
  .leftJoin('users as u', 'u.id', 'n.userId')
  .leftJoin('tutors as t', 't.id', 'n.tutorId')
  .select(['n.id', 'n.kind', 'n.userId as accountId', 'n.tutorId', 's.state', 'n.createdAt'])
  .select((eb) => [
    eb.fn.coalesce('u.name', 't.name', eb.val('')).as('name'),
    learnerOf(eb.ref('n.userId')).as('learnerId'),
  ])
  .where('n.audience', 'in', ['account', 'tutor'])
  .orderBy('n.createdAt', 'desc')
  .orderBy('n.position', 'desc');

const DELIVERIES = db
  .selectFrom('deliveries as d')
  .leftJoin('users as staff', 'staff.id', 'd.toldById')
  .select(['d.id', 'd.noticeId', 'd.channel', 'd.isCopy', 'd.state', 'd.status', 'd.sentTo', 'd.summary', 'd.failure'])
  .select(['d.toldAt', 'staff.name as toldBy'])
  .orderBy('d.isCopy')
  .orderBy((eb) => eb('d.state', '=', 'failed'), 'desc')
  .orderBy('d.channel');

function viewOf({
  noticeId: _notice,
  failure,
  toldAt,
  ...delivery
}: InferResult<typeof DELIVERIES>[number]): DeliveryView {
  return {
    ...delivery,
    failure: delivery.channel === 'email' ? readFailure(failure).errorCode : (failure as WhatsAppFailure | null),
    toldAt: toldAt && delivery.state !== 'failed' ? toldAt.toISOString() : null,
  };
}

/** Was someone told, and how: every notice with each of its deliveries. */
@Injectable()
export class NoticeLog {
  constructor(private readonly database: Database) {}

  async list({ learnerId, tutorId, announcementId, isTold, ...paging }: NoticesQuery): Promise<List<NoticeView>> {
    let notices = NOTICES.where((eb) => eb.and({ 'n.tutorId': tutorId, 'n.announcementId': announcementId }));
    if (learnerId) notices = notices.where('n.id', 'in', noticesWith(aboutLearner(learnerId)));
    if (isTold !== undefined) notices = notices.where('s.state', isTold ? '=' : '<>', 'told');
    const { items, total } = await this.database.page(notices, paging);
    const deliveries = await this.database.rows(DELIVERIES.where('d.noticeId', '=', anyOf(items.map(({ id }) => id))));
    const byNotice = Map.groupBy(deliveries, ({ noticeId }) => noticeId);
    return {
      items: items.map((notice) => ({
        ...notice,
        createdAt: notice.createdAt.toISOString(),
        deliveries: (byNotice.get(notice.id) ?? []).map(viewOf),
      })),
      total,
    };
  }
}
