import { createReadStream, createWriteStream, existsSync, rmSync, statSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';

export const FORMAT = 'hoiban-backup';
export const FORMAT_VERSION = 1;

const header = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  createdAt: z.iso.datetime(),
  /** The migrations that the database had, which fix the shape of every table. */
  migrations: z.array(z.string()).min(1),
});
export type Header = z.infer<typeof header>;

/** Values are in PostgreSQL's text form, which is exact for every type. */
const row = z.array(z.string().nullable());
export type Row = z.infer<typeof row>;

const entry = z.union([
  row,
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
  z.object({ totalRows: z.int() }),
]);
/** After the header: each table followed by its rows, then the sequences, and last the number of rows. */
export type Entry = z.infer<typeof entry>;

export class BackupError extends Error {}

/** A slip in the name must not cost the operator some other file. */
export async function checkDestination(path: string): Promise<void> {
  if (!existsSync(dirname(path))) throw new BackupError(`The folder ${dirname(path)} does not exist.`);
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  const isBackup = existing.isFile() && (await readHeader(path).then(Boolean, () => false));
  if (!isBackup) throw new BackupError(`${path} exists and is not a Hoiban backup. Choose another name.`);
}

/** Writes gzipped JSON lines, readable by their owner alone. The file appears only once it is whole and on disk. */
export async function writeBackupFile(path: string, lines: AsyncIterable<Header | Entry>): Promise<void> {
  const draft = `${path}.${process.pid}.partial`;
  const discardDraft = (): void => rmSync(draft, { force: true });
  process.once('exit', discardDraft);
  try {
    await pipeline(serialise(lines), createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, path);
  } finally {
    process.off('exit', discardDraft);
    discardDraft();
  }
}

/** Reads the whole file, so that damage anywhere in it is found before anything is done with it. */
export async function verifyBackupFile(path: string): Promise<Header & { totalRows: number }> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new BackupError(`There is no file ${path}.`);
  const found = await readHeader(path);
  let totalRows = 0;
  for await (const item of readEntries(path)) if (Array.isArray(item)) totalRows++;
  return { ...found, totalRows };
}

export async function* readEntries(path: string): AsyncGenerator<Entry> {
  let lineNumber = 0;
  let rows = 0;
  let last: Entry | undefined;
  for await (const line of readLines(path)) {
    if (++lineNumber === 1) continue;
    last = entry.safeParse(parseJson(line)).data;
    if (!last) throw damaged(path, `line ${lineNumber} cannot be read`);
    if (Array.isArray(last)) rows++;
    yield last;
  }
  if (!last || !('totalRows' in last) || last.totalRows !== rows) throw damaged(path, 'some of it is missing');
}

async function readHeader(path: string): Promise<Header> {
  for await (const line of readLines(path)) {
    const found = header.safeParse(parseJson(line)).data;
    if (!found) break;
    if (found.version > FORMAT_VERSION) throw fromNewerRelease(path);
    return found;
  }
  throw new BackupError(`${path} is not a Hoiban backup.`);
}

export function fromNewerRelease(path: string): BackupError {
  return new BackupError(`${path} was made by a newer release of Hoiban. Upgrade, then restore it.`);
}

async function* serialise(lines: AsyncIterable<Header | Entry>): AsyncGenerator<string> {
  let chunk = '';
  for await (const line of lines) {
    chunk += `${JSON.stringify(line)}\n`;
    if (chunk.length < 65_536) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** Splits at line feeds only: readline also splits at U+2028, which JSON leaves unescaped. */
async function* readLines(path: string): AsyncGenerator<string> {
  const text = createGunzip().setEncoding('utf8');
  const file = createReadStream(path).on('error', (error) => text.destroy(error));
  let unfinished = '';
  try {
    for await (const chunk of file.pipe(text) as AsyncIterable<string>) {
      const [first, ...others] = chunk.split('\n');
      unfinished += first;
      for (const next of others) {
        yield unfinished;
        unfinished = next;
      }
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (message === 'incorrect header check') throw new BackupError(`${path} is not a Hoiban backup.`);
    throw code?.startsWith('Z_') ? damaged(path, message) : error;
  } finally {
    file.destroy();
  }
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function damaged(path: string, reason: string): BackupError {
  return new BackupError(`${path} is damaged: ${reason}.`);
}
