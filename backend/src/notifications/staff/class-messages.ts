import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { Seats } from '../../classes/seats/seats.ts';
import type { ClassAudience, ClassMessageBody, ClassMessageView } from '../../contract/mail.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';
import { Channels } from '../delivery/channels.ts';
import { classMessage } from '../mails/staff.ts';
import { ClassMessage } from '../notice.entities.ts';
import { Notices } from '../notices/notices.ts';
import { db } from '../tables.ts';
import { REPEAT_WINDOW } from './announcements.ts';

/** Contact All: written once, and told to each member's family on its own. */
@Injectable()
export class ClassMessages {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly seats: Seats,
    private readonly notices: Notices,
    private readonly channels: Channels,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async audience(classId: string): Promise<ClassAudience> {
    found(await this.database.row(db.selectFrom('classes').select('id').where('id', '=', classId)), 'Class');
    const families = await this.families(classId);
    const byStaff = await this.channels.onlyByStaff(
      'account',
      families.map(({ userId }) => userId),
    );
    const uninvited = families.filter(({ isInvited }) => !isInvited).length;
    return { families: families.length - byStaff.size, uninvited, toTell: byStaff.size };
  }

  send(classId: string, words: ClassMessageBody): Promise<ClassMessageView & { isNew: boolean }> {
    return this.database.transaction(async () => {
      await this.seats.lockClass(classId);
      const createdAt = { $gt: this.clock.in(-REPEAT_WINDOW) };
      const repeated = await this.em.findOne(ClassMessage, { classId, ...words, createdAt });
      if (repeated) return { id: repeated.id, families: repeated.families, isNew: false };

      const id = crypto.randomUUID();
      const owed = (await this.families(classId)).map(({ userId }) => ({ userId, classId, facts: { messageId: id } }));
      const started = await this.notices.owe(classMessage, owed);
      const families = started.filter(({ isCopy, channels }) => !isCopy && !channels.includes('staff')).length;
      if (started.length === 0) {
        throw conflict(
          'nobody_to_contact',
          say('This class has no members to tell', '這一班沒有可通知的學員', '这个班没有可以通知的学员'),
        );
      }
      this.em.create(ClassMessage, { id, classId, ...words, families, createdAt: this.clock.now() });
      await this.outbox.record('class.contacted', { classId, messageId: id, families: owed.length });
      return { id, families, isNew: true };
    });
  }

  private families(classId: string): Promise<{ userId: string; isInvited: boolean }[]> {
    return this.database.rows(
      db
        .selectFrom('held_seats as s')
        .innerJoin('learners as l', 'l.id', 's.learnerId')
        .innerJoin('users as u', 'u.id', 'l.userId')
        .select(['l.userId', 'u.isInvited'])
        .distinct()
        .where('s.classId', '=', classId)
        .where('s.status', '=', 'enrolled')
        .where('u.isClosed', '=', false),
    );
  }
}
