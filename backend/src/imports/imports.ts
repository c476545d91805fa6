import { Injectable } from '@nestjs/common';
import type { ImportQuery, ImportReport, ImportRow, ImportsOverview } from '../contract/imports.ts';
import { IMPORT_CHANGES } from '../contract/spreadsheets.ts';
import { Clock } from '../platform/clock.ts';
import { Database } from '../platform/database/database.ts';
import { violates } from '../platform/database/errors.ts';
import { sql } from '../platform/database/sql.ts';
import { schoolMoment } from '../platform/school-time.ts';
import { Settings } from '../platform/settings/settings.ts';
import { entryReader, type Entry } from './cells/entries.ts';
import { readTable } from './files/read-table.ts';
import { batchesOf, inTurns } from './in-turns.ts';
import { PlanStore, emailsIn } from './plan-store.ts';
import { planImport, type Plan } from './planning/plan.ts';
import type { KnownFamily, School } from './planning/school.ts';
import { Progress, type ReportProgress } from '../platform/progress/progress.ts';
import { COURSES, TUTORS, classesWhere, familiesWhere, oddLessonsAfter } from './school.queries.ts';

const FAMILY_BATCH = 1000;
const ATTEMPTS = 3;

type Reading = Pick<ImportReport, 'encoding' | 'sheet' | 'ignoredColumns'> & { entries: Entry[] };

async function readEntries(bytes: Buffer, query: ImportQuery): Promise<Reading> {
  const table = await readTable(bytes, query);
  const read = entryReader(table);
  const entries: Entry[] = [];
  await inTurns(table.rows, (row) => entries.push(read(row)));
  return { encoding: table.encoding, sheet: table.sheet, ignoredColumns: table.ignoredColumns, entries };
}

function summaryOf(rows: ImportRow[]): ImportReport['summary'] {
  const count = (test: (row: ImportRow) => boolean): number => rows.filter(test).length;
  const changes = IMPORT_CHANGES.map((change) => [change, count((row) => row.changes.includes(change))]);
  return {
    rows: rows.length,
    errors: count(({ outcome }) => outcome === 'error'),
    unchanged: count(({ outcome }) => outcome === 'unchanged'),
    changes: Object.fromEntries(changes),
  };
}

@Injectable()
export class Imports {
  /** One file at a time in each process, which bounds the memory and connections that imports can take. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly store: PlanStore,
    private readonly progress: Progress,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Stores every row, or none if it is a dry run or any row has an error. */
  run(bytes: Buffer, query: ImportQuery): Promise<ImportReport> {
    const running = this.queue.then(() =>
      this.progress.during(query.progressId, async (report) => {
        await report('reading');
        const { entries, ...reading } = await readEntries(bytes, query);
        await report('checking');
        const { rows } = await (query.dryRun ? this.plan(entries) : this.planAndStore(entries, report));
        const summary = summaryOf(rows);
        return { isStored: !query.dryRun && summary.errors === 0, ...reading, summary, rows };
      }),
    );
    this.queue = running.then(
      () => {},
      () => {},
    );
    return running;
  }

  overview(): Promise<ImportsOverview> {
    return this.database.one(
      sql`select count(*) as "uninvitedFamilies" from users where not is_contactable and closed_at is null`,
    );
  }

  private async planAndStore(entries: Entry[], report: ReportProgress<'storing'>): Promise<Plan> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.database.transaction(async () => {
          await this.database.lock('imports');
          await this.store.lock(entries);
          const plan = await this.plan(entries);
          if (!plan.rows.some(({ error }) => error)) await this.store.store(plan, report);
          return plan;
        });
      } catch (error) {
        // An address that has no account cannot be locked, so its owner can register at any moment.
        if (!violates(error, 'users_email_unique') || attempt === ATTEMPTS) throw error;
      }
    }
  }

  private async plan(entries: Entry[]): Promise<Plan> {
    const school = await this.database.transaction(async () => {
      // Compiling these statements takes longer than running them.
      await this.database.run(sql`set local jit = off`);
      return this.schoolAround(entries);
    });
    return planImport(entries, school);
  }

  private async schoolAround(entries: Entry[]): Promise<School> {
    const now = this.clock.now();
    const { timeZone } = await this.settings.read();
    const families: KnownFamily[] = [];
    for (const emails of batchesOf(emailsIn(entries), FAMILY_BATCH)) {
      families.push(...(await this.database.rows<KnownFamily>(familiesWhere(sql`u.email = any(${emails})`))));
    }
    const given = (column: 'classKey' | 'lastDate'): string[] => [
      ...new Set(entries.flatMap((entry) => entry[column] ?? [])),
    ];
    const mayBeNamed = sql`c.ended_at is null or c.id = any(${given('classKey')}) or c.last_date = any(${given('lastDate')})`;
    return {
      today: schoolMoment(now, timeZone).date,
      families,
      courses: await this.database.rows(COURSES),
      tutors: await this.database.rows(TUTORS),
      classes: await this.database.rows(classesWhere(mayBeNamed)),
      oddLessons: await this.database.rows(oddLessonsAfter(now, timeZone)),
    };
  }
}
