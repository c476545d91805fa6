import { Injectable } from '@nestjs/common';
import { ImportedFamilies } from '../auth/accounts/imported-families.ts';
import { Requests } from '../availability/requests/requests.ts';
import { ClassTypes } from '../classes/class-types/class-types.ts';
import { ImportedClasses } from '../classes/timetable/imported-classes.ts';
import { Outbox } from '../platform/events/outbox.ts';
import { ImportedTutors } from '../tutors/imported-tutors.ts';
import { slotIn, type Entry } from './cells/entries.ts';
import { batchesOf } from './in-turns.ts';
import type { Plan } from './planning/plan.ts';
import type { ReportProgress } from './progress.ts';

const BATCH = 500;
/** A class brings its lessons with it. */
const CLASS_BATCH = 50;

export function emailsIn(entries: Entry[]): string[] {
  return [...new Set(entries.flatMap(({ email }) => email ?? []))];
}

/** Hands each part of a plan to the module that owns its tables. Call it inside one transaction. */
@Injectable()
export class PlanStore {
  constructor(
    private readonly families: ImportedFamilies,
    private readonly tutors: ImportedTutors,
    private readonly classTypes: ClassTypes,
    private readonly classes: ImportedClasses,
    private readonly requests: Requests,
    private readonly outbox: Outbox,
  ) {}

  /** Call it before reading the school, so that what a plan has checked stays true until it is stored. */
  async lock(entries: Entry[]): Promise<void> {
    const slots = new Map(entries.map((entry) => [`${entry.day} ${entry.time?.start}`, slotIn(entry)]));
    await this.classes.lockClassesAt([...slots.values()].filter((slot) => slot !== undefined));
    await this.families.lock(emailsIn(entries));
    if (entries.some(({ tutor }) => tutor)) await this.tutors.lockAll();
  }

  async store(plan: Plan, report: ReportProgress): Promise<void> {
    const courseIds = new Map<string, string>();
    for (const { id, name, language } of plan.courses)
      courseIds.set(id, (await this.classTypes.add({ name, language })).id);
    for (const added of [...plan.classes, ...plan.requests])
      added.classTypeId = courseIds.get(added.classTypeId) ?? added.classTypeId;

    const steps = <Item>(
      items: Item[],
      write: (batch: Item[]) => Promise<unknown>,
      size = BATCH,
    ): (() => Promise<unknown>)[] => Array.from(batchesOf(items, size), (batch) => () => write(batch));
    const all = [
      ...steps(plan.tutors, (batch) => this.tutors.add(batch)),
      ...steps(plan.voidedUserIds, (batch) => this.families.voidUnconfirmed(batch), CLASS_BATCH),
      ...steps(plan.families, (batch) => this.families.addFamilies(batch)),
      ...steps(plan.learners, (batch) => this.families.addLearners(batch)),
      ...steps(plan.classes, (batch) => this.classes.addClasses(batch), CLASS_BATCH),
      // Seats before requests, or a learner's new seat would count as the answer to their new request.
      ...steps(plan.seats, (batch) => this.classes.addSeats(batch)),
      ...steps(plan.requests, (batch) => this.requests.storeAll(batch, 'import')),
    ];
    for (const [done, step] of all.entries()) {
      await report('storing', done, all.length);
      await step();
    }
    if (all.length > 0) await this.outbox.enqueue('matching.run');
  }
}
