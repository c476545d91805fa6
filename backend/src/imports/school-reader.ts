import { Injectable } from '@nestjs/common';
import { chunk, uniq } from 'es-toolkit/array';
import { sql } from 'kysely';
import { gridOf } from '../contract/marks.ts';
import { Clock, MINUTE } from '../platform/clock.ts';
import { Database } from '../platform/database/database.ts';
import { anyOf } from '../platform/database/queries.ts';
import { schoolMoment } from '../platform/school-time.ts';
import { Settings } from '../platform/settings/settings.ts';
import type { Entry } from './files/entries.ts';
import { inTurns } from './in-turns.ts';
import { contactOf } from './planning/family-finder.ts';
import { NameIndex } from './planning/names.ts';
import type { KnownFamily, School } from './planning/school.ts';
import { CLASSES, COURSES, FAMILIES, LEARNER_NAMES, ODD_LESSONS, ROOMS, TUTORS } from './school.queries.ts';

const FAMILY_BATCH = 1000;

/** Reads the part of the school that a file is compared with. */
@Injectable()
export class SchoolReader {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** The families that the file names by address or phone and, for its other rows, those with a learner of that name. */
  async familyIdsFor(entries: Entry[]): Promise<string[]> {
    const learners = await this.database.rows(LEARNER_NAMES);
    const [contacts, stored] = [new Set(entries.map(contactOf)), new Set(learners.map(contactOf))];
    const ids = learners.filter((learner) => contacts.has(contactOf(learner))).map(({ userId }) => userId);
    const strangers = entries.filter((entry) => !stored.has(contactOf(entry)));
    const others = new NameIndex<(typeof learners)[number]>();
    if (strangers.length > 0)
      await inTurns(learners, (learner) => contacts.has(contactOf(learner)) || others.add(learner));
    const names = uniq(strangers.flatMap(({ name }) => name ?? []));
    await inTurns(names, (name) => ids.push(...others.find(name).map(({ userId }) => userId)));
    return uniq(ids);
  }

  read(entries: Entry[], familyIds: string[]): Promise<School> {
    return this.database.transaction(async () => {
      // Compiling these statements takes longer than running them.
      await this.database.run(sql`set local jit = off`);
      const now = this.clock.now();
      const settings = await this.settings.read();
      const { timeZone } = settings;
      const families: KnownFamily[] = [];
      for (const ids of chunk(familyIds, FAMILY_BATCH))
        families.push(...(await this.database.rows(FAMILIES.where('u.id', '=', anyOf(ids)))));
      const given = (column: 'classKey' | 'lastDate'): string[] =>
        uniq(entries.flatMap((entry) => entry[column] ?? []));
      const mayBeNamed = CLASSES.where((eb) =>
        eb.or([
          eb('c.status', '<>', 'completed'),
          eb('c.id', '=', anyOf(given('classKey'))),
          eb('c.lastDate', '=', anyOf(given('lastDate'))),
        ]),
      );
      const oddLessons = await this.database.rows(ODD_LESSONS.where('l.startsAt', '>', now));
      return {
        today: schoolMoment(now, timeZone).date,
        grid: gridOf(settings),
        families,
        rooms: await this.database.rows(ROOMS),
        courses: await this.database.rows(COURSES),
        tutors: await this.database.rows(TUTORS),
        classes: await this.database.rows(mayBeNamed),
        oddLessons: oddLessons.map(({ startsAt, endsAt, ...lesson }) => {
          const { date, ...slot } = schoolMoment(startsAt, timeZone);
          const lessonMinutes = (endsAt.getTime() - startsAt.getTime()) / MINUTE;
          return { ...lesson, meetings: [slot], lessonMinutes, firstDate: date, lastDate: date };
        }),
      };
    });
  }
}
