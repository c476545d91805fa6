import type { Published } from '../platform/database/queries.ts';
import type { OwnTables } from './tables.ts';

export interface NotificationsPublished {
  notices: Published<OwnTables['notices']>;
  notice_parts: Published<OwnTables['notice_parts'], 'noticeId' | 'kind' | 'enrollmentId'>;
  emails: Published<OwnTables['emails'], Exclude<keyof OwnTables['emails'], 'letter' | 'secret'>>;
  staff_deliveries: Published<OwnTables['staff_deliveries'], 'noticeId' | 'status'>;
  whatsapp_replies: Published<OwnTables['whatsapp_replies']>;
  deliveries: OwnTables['deliveries'];
  whatsapp_problems: OwnTables['whatsapp_problems'];
}
