import { MikroORM } from '@mikro-orm/postgresql';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../backend/src/app/migrate.ts';
import { ENTITIES, MIGRATIONS } from '../../backend/src/app/schema.ts';
import { SCHEMA_OPTIONS } from '../../backend/src/platform/database/orm.ts';
import { createDatabase } from '../support/databases.ts';

test('the migrations make exactly the schema that the entities describe, once, however many replicas run them', async () => {
  const { url, drop } = await createDatabase();
  onTestFinished(drop);

  const runs = await Promise.all([migrate(url), migrate(url)]);
  expect(runs.flat()).toEqual(MIGRATIONS.map(({ name }) => name));

  const orm = await MikroORM.init({ clientUrl: url, entities: ENTITIES, schemaGenerator: SCHEMA_OPTIONS });
  const difference = await orm.schema.getUpdateSchemaSQL({ wrap: false });
  await orm.close();
  expect(difference).toBe('');
});
