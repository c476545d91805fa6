import { Injectable } from '@nestjs/common';
import { Accounts } from '../../auth/accounts/accounts.ts';
import { Learners } from '../../auth/accounts/learners.ts';
import { addDays } from '../../contract/dates.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { CreditBody, CreditView } from '../../contract/guests.ts';
import { LIMITS } from '../../contract/limits.ts';
import { hasTrack } from '../../contract/tracks.ts';
import { Database } from '../../platform/database/database.ts';
import { conflict, found, invalid, Problem } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { ClassTypes } from '../catalog/class-types.ts';
import { CreditBook } from '../guests/credit-book.ts';
import { db } from '../tables.ts';

type Whose = Partial<Record<'id' | 'learnerId' | 'userId' | 'lessonId', string>>;

const CREDITS = db
  .selectFrom('credits as credit')
  .innerJoin('learners as l', 'l.id', 'credit.learnerId')
  .innerJoin('class_types as t', 't.id', 'credit.classTypeId')
  .leftJoin('lessons as missed', 'missed.id', 'credit.lessonId')
  .select([
    'credit.id',
    'credit.learnerId',
    'l.name as learnerName',
    'credit.state',
    'credit.expiresOn',
    'credit.cause',
  ])
  .select(['credit.classTypeId', 't.name as classTypeName', 'credit.track', 'missed.startsAt as missedAt']);

/** Reading credits, and what staff do to them by hand. */
@Injectable()
export class Credits {
  constructor(
    private readonly database: Database,
    private readonly book: CreditBook,
    private readonly types: ClassTypes,
    private readonly learners: Learners,
    private readonly accounts: Accounts,
    private readonly settings: Settings,
  ) {}

  /** Open ones first, by their expiry, and then the newest. */
  async list({ id, learnerId, userId, lessonId }: Whose, paging: PageQuery): Promise<List<CreditView>> {
    const today = await this.settings.today();
    const chosen = CREDITS.where((eb) =>
      eb.and({ 'credit.id': id, 'credit.learnerId': learnerId, 'l.userId': userId, 'credit.lessonId': lessonId }),
    )
      .orderBy((eb) =>
        eb
          .case()
          .when(eb('state', '=', 'open').and('expiresOn', '>=', today))
          .then(eb.ref('expiresOn'))
          .end(),
      )
      .orderBy('credit.createdAt', 'desc')
      .orderBy('credit.id');
    const { items, total } = await this.database.page(chosen, paging);
    const credits = items.map(({ state, missedAt, ...credit }) => ({
      ...credit,
      status: state === 'open' && credit.expiresOn < today ? ('expired' as const) : state,
      missedAt: missedAt?.toISOString() ?? null,
    }));
    return { items: credits, total };
  }

  async one(id: string, userId?: string): Promise<CreditView> {
    return found((await this.list({ id, userId }, { limit: 2, offset: 0 })).items[0], 'Credit');
  }

  /** The one that stands for a learner's missed lesson. */
  async forLesson(lessonId: string, learnerId: string): Promise<CreditView | null> {
    const { items } = await this.list({ lessonId, learnerId }, { limit: LIMITS.pageSize, offset: 0 });
    return items.find(({ status }) => status !== 'revoked') ?? null;
  }

  grant({ learnerId, classTypeId, track = null, expiresOn }: CreditBody): Promise<CreditView> {
    return this.database.transaction(async () => {
      await this.accounts.lock((await this.learners.get(learnerId)).userId);
      const type = await this.types.hold(classTypeId);
      if (track && !hasTrack(type, track))
        throw invalid({
          track: say(`This is not a ${type.name} level`, '這個程度不屬於該課程', '这个级别不属于该课程'),
        });
      const usual = addDays(await this.settings.today(), (await this.settings.read()).creditDays);
      const credit = { learnerId, classTypeId, track, expiresOn: await this.lastDay(expiresOn ?? usual) };
      const [granted] = await this.book.grant([{ ...credit, cause: 'staff' }]);
      return this.one(found(granted, 'Credit').creditId);
    });
  }

  /** Also opens one that has expired. */
  redate(id: string, expiresOn: string): Promise<CreditView> {
    return this.database.transaction(async () => {
      const { status } = await this.one(id);
      if (status === 'spent' || status === 'revoked') throw noLongerOpen();
      await this.book.redate(
        (eb) => eb('id', '=', id).and('expiresOn', '<>', expiresOn),
        await this.lastDay(expiresOn),
      );
      return this.one(id);
    });
  }

  /** Only one that staff granted. The others follow their lesson, and would come back. */
  revoke(id: string): Promise<CreditView> {
    return this.database.transaction(async () => {
      if ((await this.one(id)).cause !== 'staff') {
        throw conflict(
          'credit_follows_lesson',
          say(
            'This credit comes from leave or a cancelled lesson. Undo that instead',
            '這個補課額來自請假或停課，請改為取消該次請假或停課',
            '这个补课额度来自请假或停课，请改为取消那次请假或停课',
          ),
        );
      }
      await this.book.revoke((eb) => eb('id', '=', id));
      const credit = await this.one(id);
      if (credit.status === 'spent') throw noLongerOpen();
      return credit;
    });
  }

  private async lastDay(expiresOn: string): Promise<string> {
    if (expiresOn >= (await this.settings.today())) return expiresOn;
    throw invalid({ expiresOn: say('This date has passed', '這個日期已過', '这个日期已过') });
  }
}

function noLongerOpen(): Problem {
  return conflict(
    'credit_closed',
    say('This credit is spent or revoked', '這個補課額已使用或已撤回', '这个补课额度已使用或已撤回'),
  );
}
