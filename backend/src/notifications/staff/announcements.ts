import { Injectable } from '@nestjs/common';
import { partition } from 'es-toolkit/array';
import type { Announced, AnnouncementBody, AnnouncementView } from '../../contract/announcements.ts';
import { DELIVERY_STATES, type Channel, type DeliveryState } from '../../contract/channels.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { MailAudience } from '../../contract/mail-kinds.ts';
import { Clock, MINUTE } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, json, type Query } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { Channels } from '../delivery/channels.ts';
import { readRecipients, type Recipient } from '../delivery/recipients.ts';
import { routesTo, takesWhatsApp, type Route } from '../delivery/routes.ts';
import { announcement, tutorAnnouncement } from '../mails/announcements.ts';
import { Notices } from '../notices/notices.ts';
import { db } from '../tables.ts';
import { fitsWhole } from '../whatsapp/templates.ts';
import { familiesIn, tutorsIn } from './audiences.ts';

/** The same words to the same people within this time are a double click, or a retry after a lost answer. */
export const REPEAT_WINDOW = 10 * MINUTE;

const ANNOUNCEMENTS = db
  .selectFrom('announcements as a')
  .leftJoin('users as author', 'author.id', 'a.authorId')
  .select([
    'a.id',
    'a.subject',
    'a.message',
    'a.translations',
    'a.narrowing',
    'a.createdAt',
    'a.withdrawnAt',
    'author.name as authorName',
  ])
  .orderBy('a.createdAt', 'desc')
  .orderBy('a.id');

type Words = Pick<AnnouncementView, 'subject' | 'message' | 'translations'>;

/** Written once, and told to each family by its own channel and in its own language. */
@Injectable()
export class Announcements {
  constructor(
    private readonly database: Database,
    private readonly channels: Channels,
    private readonly notices: Notices,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  announce(body: AnnouncementBody, authorId: string, dryRun = false): Promise<Announced & { isNew: boolean }> {
    const { subject, message, translations = {}, includeTutors = false, ...narrowing } = body;
    return this.database.transaction(async () => {
      const families = await this.people('account', familiesIn(narrowing, this.clock.now()));
      const tutors = includeTutors ? await this.people('tutor', tutorsIn(narrowing)) : [];
      const counts = {
        families: families.length,
        tutors: tutors.length,
        ...(await this.count([...families, ...tutors], { subject, message, translations })),
      };
      if (dryRun) return { id: null, ...counts, isNew: false };
      if (families.length + tutors.length === 0) {
        throw conflict(
          'nobody_to_contact',
          say('No current family fits these choices', '沒有現有家庭符合這些條件', '没有现有家庭符合这些条件'),
        );
      }

      await this.database.lock('announcements');
      const written = { subject, message, translations: json(translations), narrowing: json(narrowing), includeTutors };
      const repeated = await this.database.row(
        db
          .selectFrom('announcements')
          .select('id')
          .where((eb) => eb.and(written))
          .where('withdrawnAt', 'is', null)
          .where('createdAt', '>', this.clock.in(-REPEAT_WINDOW)),
      );
      if (repeated) return { ...repeated, ...counts, isNew: false };

      const { id: announcementId } = await this.database.one(
        db
          .insertInto('announcements')
          .values({ ...written, authorId, createdAt: this.clock.now() })
          .returning('id'),
      );
      await this.notices.owe(
        announcement,
        families.map(({ id }) => ({ userId: id, announcementId })),
      );
      await this.notices.owe(
        tutorAnnouncement,
        tutors.map(({ id }) => ({ tutorId: id, announcementId })),
      );
      await this.outbox.record('announcement.made', { announcementId });
      return { id: announcementId, ...counts, isNew: true };
    });
  }

  /** The latest first. */
  async list(paging: PageQuery, announcementId?: string): Promise<List<AnnouncementView>> {
    const { items, total } = await this.database.page(
      announcementId ? ANNOUNCEMENTS.where('a.id', '=', announcementId) : ANNOUNCEMENTS,
      paging,
    );
    const notices = await this.database.rows(
      db
        .selectFrom('notices as n')
        .innerJoin('notice_states as s', 's.noticeId', 'n.id')
        .select((eb) => ['n.announcementId', 's.state', eb.fn.countAll<number>().as('count')])
        .where('n.announcementId', '=', anyOf(items.map(({ id }) => id)))
        .groupBy(['n.announcementId', 's.state']),
    );
    const views = items.map(({ withdrawnAt, createdAt, ...row }) => {
      const count = (state: DeliveryState): number =>
        notices.find((each) => each.announcementId === row.id && each.state === state)?.count ?? 0;
      const states = Object.fromEntries(
        DELIVERY_STATES.map((state) => [state, count(state)]),
      ) as AnnouncementView['states'];
      return { ...row, states, createdAt: createdAt.toISOString(), isWithdrawn: withdrawnAt !== null };
    });
    return { items: views, total };
  }

  async read(announcementId: string): Promise<AnnouncementView> {
    return found((await this.list({ limit: 2, offset: 0 }, announcementId)).items[0], 'Announcement');
  }

  /** Whoever has not been told yet will not be. */
  withdraw(announcementId: string): Promise<AnnouncementView> {
    return this.database.transaction(async () => {
      const standing = db
        .updateTable('announcements')
        .where('id', '=', announcementId)
        .where('withdrawnAt', 'is', null);
      if (await this.database.run(standing.set({ withdrawnAt: this.clock.now() }))) {
        const notices = db.selectFrom('notices').select('id').where('announcementId', '=', announcementId);
        await this.database.run(
          db
            .updateTable('staff_deliveries')
            .set({ status: 'skipped' })
            .where('status', '=', 'open')
            .where('noticeId', 'in', notices),
        );
        await this.outbox.record('announcement.withdrawn', { announcementId });
      }
      return this.read(announcementId);
    });
  }

  private async people(audience: MailAudience, ids: Query<{ id: string }>): Promise<Recipient[]> {
    const people = await readRecipients(
      this.database,
      audience,
      (await this.database.rows(ids)).map(({ id }) => id),
    );
    return people.filter(({ address, phone }) => address || phone);
  }

  private async count(
    people: Recipient[],
    words: Words,
  ): Promise<Pick<Announced, 'channels' | 'copies' | 'isTooLong'>> {
    const { language } = await this.settings.read();
    const routes = people
      .flatMap((person) => routesTo(person, announcement))
      .map((route): Route => {
        const { subject, message } = words.translations[route.person.locale ?? language] ?? words;
        return { ...route, ruledOut: fitsWhole([subject, message]) ? [] : ['whatsapp'] };
      });
    const [copies, own] = partition(await this.channels.choose(routes), ({ isCopy }) => Boolean(isCopy));
    const by = (channel: Channel): number => own.filter(({ channels }) => channels.includes(channel)).length;
    return {
      channels: { email: by('email'), whatsapp: by('whatsapp'), staff: by('staff') },
      copies: copies.filter(({ channels }) => channels.length > 0).length,
      isTooLong: routes.some((route) => route.ruledOut?.length && takesWhatsApp(route, this.config)),
    };
  }
}
