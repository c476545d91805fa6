/** Column builders that most entities share. */
import { randomUUID } from 'node:crypto';
import { p } from '@mikro-orm/core';
import { DEFAULT_GRID } from '../../contract/marks.ts';

export const uuidKey = p
  .uuid()
  .primary()
  .defaultRaw('gen_random_uuid()')
  .onCreate((row) => row.id ?? randomUUID());

/** Raised by the service on every edit, so that a second editor is told instead of overwriting the first. */
export const versionColumn = p.integer().default(1);

/** Goes beside a list of marks: where the grid ended when they were given. */
export const gridLastMinuteColumn = p.integer().default(DEFAULT_GRID.lastMinute);
