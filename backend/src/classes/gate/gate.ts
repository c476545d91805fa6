import { AsyncLocalStorage } from 'node:async_hooks';
import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit/array';
import type { WithEffects } from '../../contract/effects.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Changes } from '../../platform/events/changes.ts';
import { GuestFollower } from '../guests/guest-follower.ts';
import { LessonStore } from '../lessons/lesson-store.ts';
import { Clashes } from '../seats/clashes.ts';
import { Difference, type Picture } from './difference.ts';
import { Newsroom, type News } from './news.ts';
import { Pictures, type Scope } from './pictures.ts';
import { Previews } from './previews.ts';

/** One action on its way through: what it has touched so far, and how that stood at first. */
interface Passage extends Required<Scope> {
  before: Picture;
}

/**
 * Every change to lessons, or to who is in them, passes here. The gate reads what the action touches, lets it run, and
 * reads that again. The difference gives the clash check, the calendars' SEQUENCE, the audit entry, the notices and the preview.
 */
@Injectable()
export class Gate {
  private readonly passages = new AsyncLocalStorage<Passage>();

  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly pictures: Pictures,
    private readonly clashes: Clashes,
    private readonly store: LessonStore,
    private readonly follower: GuestFollower,
    private readonly newsroom: Newsroom,
    private readonly previews: Previews,
    private readonly clock: Clock,
  ) {}

  /** For a service: locks the classes in `scope` and changes them. Inside another action, it is part of that one. */
  async pass<Result>(scope: Scope, work: () => Promise<Result>): Promise<Result> {
    const passage = this.passages.getStore();
    if (!passage) return (await this.run(() => this.pass(scope, work))).result;
    await this.watch(passage, scope);
    return work();
  }

  /** For a controller: one action, with its effects. A dry run is the same action, rolled back. */
  act<Answer>(dryRun: boolean | undefined, work: () => Promise<Answer>): Promise<WithEffects<Answer>> {
    return this.database.maybeRehearse(dryRun, async () => {
      const { result, news } = await this.run(work);
      return { ...result, effects: await this.previews.of([news]) };
    });
  }

  /** One action in one transaction, for a caller that sums up several. */
  run<Result>(work: () => Promise<Result>): Promise<{ result: Result; news: News }> {
    return this.changes.asOne(() => {
      const before: Picture = { classes: [], lessons: [], places: [], guests: [] };
      const passage: Passage = { classIds: [], lessonIds: [], before };
      return this.passages.run(passage, async () => {
        const result = await work();
        await this.changes.runJoiningHandlers();
        return { result, news: await this.close(passage) };
      });
    });
  }

  private async watch(passage: Passage, scope: Scope): Promise<void> {
    const classIds = [...new Set(scope.classIds).difference(new Set(passage.classIds))];
    const lessonIds = [...new Set(scope.lessonIds).difference(new Set(passage.lessonIds))];
    if (classIds.length + lessonIds.length === 0) return;
    const { before } = passage;
    const seen = await this.pictures.take({ classIds, lessonIds });
    const isUnseen = ({ classId }: { classId: string }): boolean => !passage.classIds.includes(classId);
    passage.before = {
      classes: uniqBy(
        [...before.classes, ...seen.classes.filter(({ id }) => isUnseen({ classId: id }))],
        ({ id }) => id,
      ),
      lessons: uniqBy([...before.lessons, ...seen.lessons], ({ id }) => id),
      places: uniqBy([...before.places, ...seen.places.filter(isUnseen)], ({ id }) => id),
      guests: uniqBy([...before.guests, ...seen.guests], ({ id }) => id),
    };
    passage.classIds.push(...classIds);
    passage.lessonIds.push(...lessonIds);
  }

  private async close({ before, ...scope }: Passage): Promise<News> {
    const after = await this.pictures.take(scope, before);
    const credits = await this.follower.follow(
      after.classes.map(({ id }) => id),
      before.lessons,
      after.lessons,
    );
    if (after.guests.length > 0) after.guests = await this.pictures.guestsIn(after.lessons);

    const difference = new Difference(before, after, this.clock.now());
    const clash = (await this.clashes.within(difference.classesToCheck())).find((each) => difference.causes(each));
    if (clash) throw await this.clashes.refusal(clash, 'time');
    await this.store.raiseSequence(difference.outdatedLessonIds());
    return this.newsroom.record(difference, credits);
  }
}
