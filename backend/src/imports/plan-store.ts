import { Injectable } from '@nestjs/common';
import { chunk, uniqBy } from 'es-toolkit/array';
import { ImportedFamilies } from '../auth/families/imported-families.ts';
import { Notes } from '../auth/notes/notes.ts';
import { Requests } from '../availability/requests/requests.ts';
import { ClassTypes } from '../classes/catalog/class-types.ts';
import { Levels } from '../classes/catalog/levels.ts';
import { ImportedClasses } from '../classes/timetable/imported-classes.ts';
import { Rooms } from '../classes/timetable/rooms.ts';
import { weekMinute } from '../contract/week.ts';
import { Database } from '../platform/database/database.ts';
import { Outbox } from '../platform/events/outbox.ts';
import type { ReportProgress } from '../platform/progress/progress.ts';
import { ImportedTutors } from '../tutors/imported-tutors.ts';
import { meetingsIn, type Entry } from './files/entries.ts';
import type { Plan } from './planning/plan.ts';

const BATCH = 500;
/** A class brings its lessons with it, and accounts are voided one by one. */
const SLOW_BATCH = 50;

type Step = () => Promise<void>;

/** Hands each part of a plan to the module that owns its tables. Call it inside one transaction. */
@Injectable()
export class PlanStore {
  constructor(
    private readonly database: Database,
    private readonly families: ImportedFamilies,
    private readonly notes: Notes,
    private readonly tutors: ImportedTutors,
    private readonly classTypes: ClassTypes,
    private readonly levels: Levels,
    private readonly rooms: Rooms,
    private readonly classes: ImportedClasses,
    private readonly requests: Requests,
    private readonly outbox: Outbox,
  ) {}

  /** Call it before reading the school, so that what a plan has checked stays true until it is stored. */
  async lock(entries: Entry[], familyIds: string[]): Promise<void> {
    await this.classes.lockClassesAt(uniqBy(entries.flatMap(meetingsIn), weekMinute));
    await this.families.lock(familyIds);
    if (entries.some(({ tutor }) => tutor)) await this.tutors.lockAll();
  }

  async store(plan: Plan, report: ReportProgress<'storing'>): Promise<void> {
    const courseIds = new Map<string, string>();
    for (const { id, name, language } of plan.courses)
      courseIds.set(id, (await this.classTypes.add({ name, language })).id);
    for (const added of [...plan.levels, ...plan.classes, ...plan.requests])
      added.classTypeId = courseIds.get(added.classTypeId) ?? added.classTypeId;

    for (const { classTypeId, ...level } of plan.levels) await this.levels.add(classTypeId, level);
    for (const { id, name } of plan.rooms) await this.rooms.add({ id, name });

    const all = [
      ...this.steps(plan.tutors, 'tutors', (batch) => this.tutors.add(batch)),
      ...this.steps(plan.voidedUserIds, 'users', (batch) => this.families.voidUnconfirmed(batch), SLOW_BATCH),
      ...this.steps(plan.families, 'users', (batch) => this.families.addFamilies(batch)),
      ...this.steps(plan.learners, 'learners', (batch) => this.families.addLearners(batch)),
      ...this.steps(plan.notes, 'learner_notes', (batch) => this.notes.addAll(batch)),
      ...this.steps(plan.classes, 'classes, lessons', (batch) => this.classes.addClasses(batch), SLOW_BATCH),
      // Seats before requests, or a learner's new seat would count as the answer to their new request.
      ...this.steps(plan.seats, 'enrollments', (batch) => this.classes.addSeats(batch)),
      ...this.steps(plan.requests, 'availability_requests', (batch) => this.requests.storeAll(batch, 'import')),
    ];
    for (const [done, step] of all.entries()) {
      await report('storing', done, all.length);
      await step();
    }
    if (all.length > 0) await this.outbox.enqueue('matching.run');
  }

  /** Tables are analysed as they grow and at the end, or each batch would be slower than the one before. */
  private steps<Item>(items: Item[], tables: string, write: (batch: Item[]) => Promise<unknown>, size = BATCH): Step[] {
    return chunk(items, size).map((batch, index, { length }) => async () => {
      await write(batch);
      const hasGrown = index === length - 1 || Number.isInteger(Math.log2(index + 1) / 2);
      if (hasGrown) await this.database.analyzeAfter(items.length, tables);
    });
  }
}
