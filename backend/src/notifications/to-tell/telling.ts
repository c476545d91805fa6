import { Injectable } from '@nestjs/common';
import { LoginLinks } from '../../auth/logins/login-links.ts';
import type { HandMessage, Tick } from '../../contract/notices.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Problem, conflict, found } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { Contents } from '../delivery/contents.ts';
import { Outcomes, partsOf } from '../delivery/outcomes.ts';
import { readRecipients, recipientIdOf } from '../delivery/recipients.ts';
import { byHand, needsLogin, shortTextOf } from '../delivery/short-texts.ts';
import { loginLink } from '../mails/login-link.ts';
import { db } from '../tables.ts';
import { ENTRIES, TAKEN_FOR, TAKERS, ToTellList, type Entry } from './to-tell-list.ts';

const TICKS = db
  .selectFrom('staff_deliveries as d')
  .innerJoin('users as staff', 'staff.id', 'd.doneById')
  .select(['d.id', 'd.doneById', 'staff.name as doneBy', 'd.doneAt'])
  .$narrowType<{ doneAt: Date }>();

function noLongerNeeded(): Problem {
  return conflict(
    'not_to_tell',
    say(
      'This notice has arrived another way, or is no longer true',
      '這項通知已經以其他方式送達，或已不再適用',
      '这项通知已通过其他方式送达，或已不再适用',
    ),
  );
}

function alreadyTold(name: string): Problem {
  return conflict(
    'already_told',
    say(`${name} has already told them`, `${name} 已經通知了對方`, `${name} 已经通知了对方`),
  );
}

/** What staff do with an entry of the To tell list. */
@Injectable()
export class Telling {
  constructor(
    private readonly database: Database,
    private readonly list: ToTellList,
    private readonly contents: Contents,
    private readonly outcomes: Outcomes,
    private readonly loginLinks: LoginLinks,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Keeps colleagues from the family for a while, and gives the words as they now stand. */
  open(id: string, staffId: string): Promise<HandMessage> {
    return this.database.transaction(async () => {
      const entry = await this.lock(id);
      const tick = await this.database.row(TICKS.where('d.id', '=', id));
      if (tick) throw alreadyTold(tick.doneBy);
      const takers = await this.database.rows(
        TAKERS.where('d.openedAt', '>', this.clock.in(-TAKEN_FOR)).where('staff.id', '<>', staffId),
      );
      const taker = takers.find((other) => recipientIdOf(other) === recipientIdOf(entry))?.takerName;
      if (taker)
        throw conflict(
          'being_told',
          say(`${taker} is telling them now`, `${taker} 正在通知對方`, `${taker} 正在通知对方`),
        );

      const told = entry.status === 'open' && (await this.list.refresh(entry, await this.settings.read()));
      if (!told) throw noLongerNeeded();
      await this.database.run(
        db
          .updateTable('staff_deliveries')
          .set({ openedById: staffId, openedAt: this.clock.now() })
          .where('id', '=', id),
      );
      const {
        reader,
        content: { mail, draft, voice },
      } = told;
      const loginUrl = needsLogin(mail) && (await this.loginLinks.showToStaff(reader.id, reader.phone));
      return loginUrl ? byHand(shortTextOf(mail, draft, voice, loginUrl), reader.phone, voice) : told.message;
    });
  }

  /** A notice that left the list while its words were being sent was still told. */
  tickOff(id: string, staffId: string): Promise<Tick> {
    return this.database.transaction(async () => {
      const entry = await this.lock(id);
      if (entry.status === 'skipped' && !entry.openedAt) throw noLongerNeeded();
      if (entry.status !== 'done') await this.record(entry, staffId);
      const { doneById, doneBy, doneAt } = await this.database.one(TICKS.where('d.id', '=', id));
      if (doneById !== staffId) throw alreadyTold(doneBy);
      return { id, doneBy, doneAt: doneAt.toISOString() };
    });
  }

  /** For a slip of the finger. */
  putBack(id: string): Promise<void> {
    return this.database.transaction(async () => {
      const { status, noticeId, userId } = await this.lock(id);
      if (status !== 'done') return;
      await this.database.run(
        db.updateTable('staff_deliveries').set({ status: 'open', doneById: null, doneAt: null }).where('id', '=', id),
      );
      await this.outcomes.cameBack(noticeId);
      await this.outcomes.followUp(noticeId);
      await this.outbox.record('notice.reopened', { noticeId, userId });
    });
  }

  /** For a family that calls, or stands at the desk. */
  loginMessage(userId: string): Promise<HandMessage & { url: string }> {
    return this.database.transaction(async () => {
      const reader = found((await readRecipients(this.database, 'account', [userId]))[0], 'Account');
      const url = await this.loginLinks.showToStaff(userId, reader.phone);
      if (!url) {
        throw conflict(
          'takes_no_link',
          say(
            'A login link is only for an invited family that has no password and no role, at a number that staff recorded',
            '登入連結只適用於已獲邀請、沒有密碼及職員身份，且電話號碼由職員記錄的家庭',
            '登录链接只适用于已获邀请、没有密码和员工身份，且电话号码由员工记录的家庭',
          ),
        );
      }
      const voice = this.contents.voiceFor(reader, await this.settings.read());
      return {
        url,
        ...byHand(shortTextOf(loginLink, loginLink.write(loginLink.sample, voice), voice, url), reader.phone, voice),
      };
    });
  }

  /** Told on the renewal board is told here too. The notice stays for whatever else it has to say. */
  @OnEvents({ name: 'to-tell.follow-board', queue: 'housekeeping', events: ['enrollment.told'] })
  async followBoard({ payload: { enrollmentId, userId }, actorId }: RecordedEvent<'enrollment.told'>): Promise<void> {
    await this.database.lock(lockFor(userId));
    for (const entry of await this.database.rows(
      ENTRIES.where('n.userId', '=', userId).where('d.status', '=', 'open'),
    )) {
      const parts = await this.database.rows(partsOf(entry.noticeId));
      const offer = parts.find((part) => part.kind === 'offer' && part.enrollmentId === enrollmentId);
      if (!offer) continue;
      if (parts.length === 1) await this.record(entry, actorId);
      else await this.database.run(db.deleteFrom('notice_parts').where('position', '=', offer.position));
    }
  }

  private async record({ id, noticeId, userId }: Entry, doneById: string | null): Promise<void> {
    await this.database.run(
      db
        .updateTable('staff_deliveries')
        .set({ status: 'done', doneById, doneAt: this.clock.now() })
        .where('id', '=', id),
    );
    await this.outcomes.wentOut(noticeId, true);
    await this.outbox.record('notice.told', { noticeId, userId });
  }

  /** Locks everything that is owed to the entry's recipient. */
  private async lock(id: string): Promise<Entry> {
    const entry = ENTRIES.where('d.id', '=', id);
    await this.database.lock(lockFor(recipientIdOf(found(await this.database.row(entry), 'Notice'))));
    return found(await this.database.row(entry), 'Notice');
  }
}

function lockFor(recipientId: string): string {
  return `to-tell ${recipientId}`;
}
