/** `npm run freeze [FOLDER]`: keeps the present build's API, surface and a backup, as the next release's. */
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ok } from '../../support/client.ts';
import startDatabase from '../../support/database-server-setup.ts';
import { HoibanProcess } from '../../support/hoiban-process.ts';
import { RELEASES, tablesIn } from '../frozen.ts';
import { surfaceOf } from '../surface.ts';
import { startBuiltSchool } from './built-school.ts';
import { STORY_START, playStory } from './story.ts';

async function freezeInto(folder: string) {
  const write = (name: string, value: unknown, indent = 2) =>
    writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(value, null, indent)}\n`);
  const school = await startBuiltSchool(STORY_START);
  try {
    write('openapi', await ok(school.visitor().get('/openapi.json')), 0);
    write('surface', await surfaceOf(school));
    write('manifest', await playStory(school));
    const backup = new HoibanProcess(['backup', join(folder, 'backup.jsonl.gz')], { DATABASE_URL: school.databaseUrl });
    if ((await backup.exited) !== 0) throw new Error(backup.output);
    return gapsIn(tablesIn(join(folder, 'backup.jsonl.gz')), school.handlers);
  } finally {
    await school.stop();
  }
}

/** What the story leaves out, and so no later release will be held to. */
function gapsIn(tables: ReturnType<typeof tablesIn>, handlers: { name: string; kind: string }[]) {
  const isOwed = (name: string) => tables.outbox.some(({ handler }) => handler === name);
  return [
    ...Object.keys(tables).flatMap((table) => (tables[table].length > 0 ? [] : `no row in ${table}`)),
    ...handlers.flatMap(({ name, kind }) => (kind === 'sweep' || isOwed(name) ? [] : `no owed job ${name}`)),
  ];
}

const destination = resolve(process.argv[2] ?? join(import.meta.dirname, '..', String(RELEASES.length + 1)));
const draft = mkdtempSync(join(tmpdir(), 'hoiban-freeze-'));
const stopDatabase = await startDatabase();
try {
  const gaps = await freezeInto(draft);
  cpSync(draft, destination, { recursive: true, force: false, errorOnExist: true });
  console.log(`Froze this build in ${destination}.`);
  for (const gap of gaps) console.log(`The backup has ${gap}.`);
  if (gaps.length > 0) console.log('Add them to test/releases/freeze/story.ts, delete that folder, and freeze again.');
} finally {
  rmSync(draft, { recursive: true });
  await stopDatabase?.();
}
