import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** Every release that `npm run freeze` has kept, oldest first. */
export const RELEASES = readdirSync(import.meta.dirname)
  .filter((name) => /^\d+$/.test(name))
  .sort((one, other) => Number(one) - Number(other))
  .map((number) => {
    const folder = join(import.meta.dirname, number);
    const read = (name: string) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
    return { number, read, backup: join(folder, 'backup.jsonl.gz') };
  });

/** The rows of a backup by table, with every value as PostgreSQL writes it. */
export function tablesIn(backup: string) {
  const tables: Record<string, Record<string, string | null>[]> = {};
  let current;
  for (const line of String(gunzipSync(readFileSync(backup)))
    .trim()
    .split('\n')) {
    const entry = JSON.parse(line);
    if (entry.table) tables[(current = entry).table] = [];
    if (!Array.isArray(entry)) continue;
    tables[current.table].push(Object.fromEntries(entry.map((value, index) => [current.columns[index], value])));
  }
  return tables;
}
