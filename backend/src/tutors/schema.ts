import type { ModuleSchema } from '../platform/database/orm.ts';
import { Application, Resume } from './applications/application.entities.ts';
import { Migration0003Tutors } from './migrations/0003-tutors.ts';
import { Migration0016TutorSearchKeys } from './migrations/0016-tutor-search-keys.ts';
import { Migration0024TutorGrids } from './migrations/0024-tutor-grids.ts';
import { Migration0029TutorConsent } from './migrations/0029-tutor-consent.ts';
import { Migration0032TutorLogins } from './migrations/0032-tutor-logins.ts';
import { Tutor } from './tutor.entity.ts';

export const tutorsSchema = {
  entities: [Tutor, Application, Resume],
  migrations: [
    Migration0003Tutors,
    Migration0016TutorSearchKeys,
    Migration0024TutorGrids,
    Migration0029TutorConsent,
    Migration0032TutorLogins,
  ],
} satisfies ModuleSchema;
