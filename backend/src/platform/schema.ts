import { GoodBackup } from './backup/good-backup.entity.ts';
import type { ModuleSchema } from './database/orm.ts';
import { EventRecord, OutboxEntry, SweepRun } from './events/event.entities.ts';
import { StoredAnswer } from './idempotency/stored-answer.entity.ts';
import { Migration0001Platform } from './migrations/0001-platform.ts';
import { Migration0013JobErrors } from './migrations/0013-job-errors.ts';
import { Migration0021StoredAnswers } from './migrations/0021-stored-answers.ts';
import { Migration0023Changes } from './migrations/0023-changes.ts';
import { Migration0020Progress } from './migrations/0020-progress.ts';
import { Migration0036Pictures } from './migrations/0036-pictures.ts';
import { Migration0037GoodBackups } from './migrations/0037-good-backups.ts';
import { RunningAction } from './progress/progress.entity.ts';
import { RateLimitWindow } from './rate-limits/rate-limit.entity.ts';
import { SchoolPicture } from './settings/picture.entity.ts';
import { Setting } from './settings/setting.entity.ts';

export const platformSchema = {
  entities: [
    EventRecord,
    OutboxEntry,
    SweepRun,
    Setting,
    SchoolPicture,
    GoodBackup,
    RateLimitWindow,
    RunningAction,
    StoredAnswer,
  ],
  migrations: [
    Migration0001Platform,
    Migration0013JobErrors,
    Migration0020Progress,
    Migration0021StoredAnswers,
    Migration0023Changes,
    Migration0036Pictures,
    Migration0037GoodBackups,
  ],
} satisfies ModuleSchema;
