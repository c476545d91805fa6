import { MikroORM } from '@mikro-orm/postgresql';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../backend/src/app/migrate.ts';
import { ENTITIES, MIGRATIONS, VIEWS } from '../../backend/src/app/schema.ts';
import { SCHEMA_OPTIONS } from '../../backend/src/platform/database/orm.ts';
import { createDatabase } from '../support/databases.ts';

test('the migrations make exactly the schema that the entities describe, once, however many replicas run them', async () => {
  const { url, drop } = await createDatabase();
  onTestFinished(drop);

  const runs = await Promise.all([migrate(url), migrate(url)]);
  expect(runs.flat()).toEqual(MIGRATIONS.map(({ name }) => name));

  const orm = await MikroORM.init({ clientUrl: url, entities: ENTITIES, schemaGenerator: SCHEMA_OPTIONS });
  const difference = await orm.schema.getUpdateSchemaSQL({ wrap: false });
  const viewColumns = await orm.em.execute(`
    select table_name as view, column_name as column from information_schema.columns
    join information_schema.views using (table_schema, table_name) where table_schema = current_schema()`);
  await orm.close();
  // The ORM knows nothing of the views, so they are compared here.
  expect(difference.replace(/drop view .*/g, '').trim()).toBe('');
  const snakeCase = (name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  expect(viewColumns.map(({ view, column }) => `${view}.${column}`).sort()).toEqual(
    VIEWS.flatMap(({ name, properties }) => Object.keys(properties).map((key) => `${name}.${snakeCase(key)}`)).sort(),
  );
});
