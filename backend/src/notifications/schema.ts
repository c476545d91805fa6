import type { ModuleSchema } from '../platform/database/orm.ts';
import { Email, StaffDelivery, WhatsAppMessage, WhatsAppReply } from './delivery.entities.ts';
import { Deliveries, NoticeStates, WhatsAppProblems } from './delivery.views.ts';
import { Migration0007Notifications } from './migrations/0007-notifications.ts';
import { Migration0019NoticeParts } from './migrations/0019-notice-parts.ts';
import { Migration0030Deliveries } from './migrations/0030-deliveries.ts';
import { Migration0040HashedSecrets } from './migrations/0040-hashed-secrets.ts';
import { Announcement, ClassMessage, Notice, NoticePart, ReminderProgress } from './notice.entities.ts';

export const notificationsSchema = {
  entities: [
    Notice,
    NoticePart,
    Email,
    WhatsAppMessage,
    WhatsAppReply,
    StaffDelivery,
    Announcement,
    ClassMessage,
    ReminderProgress,
  ],
  views: [Deliveries, NoticeStates, WhatsAppProblems],
  migrations: [
    Migration0007Notifications,
    Migration0019NoticeParts,
    Migration0030Deliveries,
    Migration0040HashedSecrets,
  ],
} satisfies ModuleSchema;
