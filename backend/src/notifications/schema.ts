import type { ModuleSchema } from '../platform/database/orm.ts';
import { ClassMessage, Email, ReminderProgress } from './email.entities.ts';
import { Migration0007Notifications } from './migrations/0007-notifications.ts';

export const notificationsSchema = {
  entities: [Email, ClassMessage, ReminderProgress],
  migrations: [Migration0007Notifications],
} satisfies ModuleSchema;
