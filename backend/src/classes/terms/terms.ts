import { Injectable } from '@nestjs/common';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { CopiedClass, TermBody, TermClass, TermOutcome, TermProgress, TermQuery } from '../../contract/terms.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Changes } from '../../platform/events/changes.ts';
import { Problem, invalid } from '../../platform/http/problem.ts';
import { Progress } from '../../platform/progress/progress.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { refuseDatesOutOfOrder } from '../catalog/dates.ts';
import { holdsSeat } from '../gate/difference.ts';
import { Gate } from '../gate/gate.ts';
import type { News } from '../gate/news.ts';
import { Previews } from '../gate/previews.ts';
import { db } from '../tables.ts';
import { ClassCopier } from './class-copier.ts';
import { COPIED_IDS, SOURCES, independentGroups, termClassOf, type Source } from './sources.ts';

/** Long enough to copy the summer term when the autumn one is planned. */
const RECENTLY_COMPLETED = 120 * DAY;

interface Copy {
  outcome: CopiedClass;
  news?: News;
}

/** Carrying the timetable over to a new term. */
@Injectable()
export class Terms {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly gate: Gate,
    private readonly previews: Previews,
    private readonly copier: ClassCopier,
    private readonly progress: Progress,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Running and recently completed classes that have no successor yet, and are not waiting to follow another. */
  async copyable(paging: PageQuery): Promise<List<TermClass>> {
    const recently = this.clock.in(-RECENTLY_COMPLETED);
    const { items, total } = await this.database.page(
      SOURCES.where((eb) =>
        eb('c.status', '=', 'active').or(eb('c.status', '=', 'completed').and('c.endedAt', '>', recently)),
      )
        .where('t.isActive', '=', true)
        .where('c.id', 'not in', COPIED_IDS)
        .where('c.id', 'not in', db.selectFrom('next_term_classes').select('classId')),
      paging,
    );
    return { items: items.map(termClassOf), total };
  }

  /**
   * A class that cannot be copied is reported and left as it was; the others go ahead. Each group of classes has a short
   * transaction of its own, so that families can book meanwhile, and all of them are one change, with one notice each.
   */
  async copy(term: TermBody, { dryRun, progressId }: TermQuery): Promise<TermOutcome> {
    const sources = await this.chosen(term);
    const copies: Copy[] = [];
    const copyAll = (): Promise<void> =>
      this.progress.during(progressId, async (report) => {
        for (const group of independentGroups(sources)) {
          await report('copying', copies.length, sources.length);
          copies.push(
            ...(await this.database.separately(() =>
              this.database.maybeRehearse(dryRun, () => this.copyEach(group, term)),
            )),
          );
        }
      });
    await (dryRun ? copyAll() : this.changes.asOneInParts(copyAll));

    const news = copies.flatMap((copy) => copy.news ?? []);
    const offered = news.flatMap(({ difference }) => difference.places.map(({ latest }) => latest));
    const shortened = new Set(copies.flatMap(({ outcome }) => (outcome.endsOn ? outcome.classId : [])));
    const ending = news
      .flatMap(({ difference }) => difference.after.places)
      .filter((place) => holdsSeat(place) && shortened.has(place.classId));
    const outcomes = new Map(copies.map(({ outcome }) => [outcome.classId, outcome]));
    return {
      termId:
        (!dryRun &&
          news.flatMap(({ difference }) => [...difference.classes.values()]).find(({ before }) => !before)?.latest
            .termId) ||
        null,
      classes: sources.flatMap(({ classId }) => outcomes.get(classId) ?? []),
      familiesOffered: (
        await this.previews.audience(
          offered.map(({ learnerId }) => learnerId),
          [],
        )
      ).families,
      familiesToldOfEnd: (
        await this.previews.audience(
          ending.map(({ learnerId }) => learnerId),
          [],
        )
      ).families,
      effects: await this.previews.of(news),
    };
  }

  async progressOf(progressId: string): Promise<TermProgress> {
    const { done, total } = await this.progress.read(progressId, ['copying']);
    return { done, total };
  }

  private async chosen({ classIds, firstDate, lastDate, holdUntil }: TermBody): Promise<Source[]> {
    const today = await this.settings.today();
    if (firstDate <= today)
      throw invalid({
        firstDate: say('The new term must start after today', '新學期必須在今天之後開始', '新学期必须在今天之后开始'),
      });
    refuseDatesOutOfOrder(firstDate, lastDate);
    if (holdUntil && (holdUntil < today || holdUntil > lastDate)) {
      throw invalid({
        holdUntil: say(
          'Choose a day from today to the end of the term',
          '請選擇今天至學期完結之間的日期',
          '请选择今天至学期结束之间的日期',
        ),
      });
    }
    const sources = await this.database.rows(SOURCES.where('c.id', '=', anyOf(classIds)));
    if (sources.length === new Set(classIds).size) return sources;
    throw invalid({ classIds: say('One of these classes no longer exists', '其中一班已不存在', '其中一个班已不存在') });
  }

  private async copyEach(group: Source[], term: TermBody): Promise<Copy[]> {
    const copies: Copy[] = [];
    for (const source of group) {
      const untouched = {
        ...termClassOf(source),
        newClassId: null,
        problem: null,
        endsOn: null,
        lessons: 0,
        carriedOver: 0,
        offers: 0,
        carried: 0,
        notOffered: [],
      };
      try {
        const { result, news } = await this.database.attempt(() =>
          this.gate.run(() => this.copier.copy(source.classId, term)),
        );
        copies.push({ outcome: { ...untouched, ...result }, news });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        copies.push({ outcome: { ...untouched, problem: error.message } });
      }
    }
    return copies;
  }
}
