import type { ModuleSchema } from '../platform/database/orm.ts';
import { ClassMessage, Email, NoticePart, ReminderProgress } from './email.entities.ts';
import { Migration0007Notifications } from './migrations/0007-notifications.ts';
import { Migration0019NoticeParts } from './migrations/0019-notice-parts.ts';

export const notificationsSchema = {
  entities: [Email, NoticePart, ClassMessage, ReminderProgress],
  migrations: [Migration0007Notifications, Migration0019NoticeParts],
} satisfies ModuleSchema;
