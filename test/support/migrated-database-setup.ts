import { migrate } from '../../backend/src/app/migrate.ts';
import { createDatabase } from './databases.ts';

/** Migrates one database, which each school copies. */
export default async function setUp() {
  const migrated = await createDatabase();
  await migrate(migrated.url);
  process.env.TEST_MIGRATED_DATABASE = migrated.name;
  return migrated.drop;
}
