import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import type { ImportMapping, ImportQuery, ImportReport, ImportRow, ImportsOverview } from '../contract/imports.ts';
import { gridOf, type Grid } from '../contract/marks.ts';
import { IMPORT_CHANGES } from '../contract/spreadsheets.ts';
import { Database } from '../platform/database/database.ts';
import { violates } from '../platform/database/errors.ts';
import { Progress, type ReportProgress } from '../platform/progress/progress.ts';
import { Settings } from '../platform/settings/settings.ts';
import { UNINVITED_FAMILIES } from '../reports/students/statuses.ts';
import { entryReader, type Entry } from './files/entries.ts';
import { readTable, type Choices, type Table } from './files/table.ts';
import { inTurns } from './in-turns.ts';
import { PlanStore } from './plan-store.ts';
import { planImport, type Plan } from './planning/plan.ts';
import { SchoolReader } from './school-reader.ts';

const ATTEMPTS = 3;

async function readEntries(
  bytes: Buffer,
  choices: Choices,
  grid: Grid,
): Promise<Omit<Table, 'rows' | 'places'> & { entries: Entry[] }> {
  const { rows, places, ...reading } = await readTable(bytes, choices);
  const read = entryReader({ rows, places }, choices.values, grid);
  const entries: Entry[] = [];
  await inTurns(rows, (row) => entries.push(read(row)));
  return { ...reading, entries };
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
  private readonly oneAtATime = pLimit(1);

  constructor(
    private readonly database: Database,
    private readonly school: SchoolReader,
    private readonly store: PlanStore,
    private readonly settings: Settings,
    private readonly progress: Progress,
  ) {}

  /** Stores every row, or none if it is a dry run or any row has an error. */
  run(bytes: Buffer, query: ImportQuery, mapping: ImportMapping): Promise<ImportReport> {
    return this.oneAtATime(() =>
      this.progress.during(query.progressId, async (report) => {
        await report('reading');
        const { entries, ...reading } = await readEntries(
          bytes,
          { ...query, ...mapping },
          gridOf(await this.settings.read()),
        );
        await report('checking');
        const { rows, unknownValues } = await (query.dryRun
          ? this.preview(entries)
          : this.planAndStore(entries, report));
        const summary = summaryOf(rows);
        return { isStored: !query.dryRun && summary.errors === 0, ...reading, unknownValues, summary, rows };
      }),
    );
  }

  async overview(): Promise<ImportsOverview> {
    return { uninvitedFamilies: await this.database.count(UNINVITED_FAMILIES) };
  }

  private async preview(entries: Entry[]): Promise<Plan> {
    return planImport(entries, await this.school.read(entries, await this.school.familyIdsFor(entries)));
  }

  private planAndStore(entries: Entry[], report: ReportProgress<'storing'>): Promise<Plan> {
    const work = async (): Promise<Plan> => {
      const familyIds = await this.school.familyIdsFor(entries);
      await this.store.lock(entries, familyIds);
      const plan = await planImport(entries, await this.school.read(entries, familyIds));
      if (!plan.rows.some(({ error }) => error)) await this.store.store(plan, report);
      return plan;
    };
    return this.database.transaction(async () => {
      await this.database.lock('imports');
      for (let attempt = 1; ; attempt++) {
        try {
          return await this.database.attempt(work);
        } catch (error) {
          // An address that has no account cannot be locked, so its owner can register at any moment.
          if (!violates(error, 'users_email_unique') || attempt === ATTEMPTS) throw error;
        }
      }
    });
  }
}
