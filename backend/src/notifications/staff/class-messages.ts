import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { Seats } from '../../classes/seats/seats.ts';
import type { ClassAudience, ClassMessageBody, ClassMessageView } from '../../contract/mail.ts';
import { Clock, MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { MailQueue } from '../delivery/mail-queue.ts';
import { ClassMessage } from '../email.entities.ts';
import { classMessage } from '../mails/staff.ts';

/** The same words to the same class within this time are a double click, or a retry after a lost answer. */
const REPEAT_WINDOW = 10 * MINUTE;

/** Contact All: written once, and mailed to each member's family on its own. */
@Injectable()
export class ClassMessages {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly seats: Seats,
    private readonly queue: MailQueue,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async audience(classId: string): Promise<ClassAudience> {
    found(await this.database.row(sql`select from classes where id = ${classId}`), 'Class');
    const families = await this.families(classId);
    const uninvited = families.filter(({ isContactable }) => !isContactable).length;
    return { families: families.length - uninvited, uninvited };
  }

  send(classId: string, words: ClassMessageBody): Promise<ClassMessageView & { isNew: boolean }> {
    return this.database.transaction(async () => {
      await this.seats.lockClass(classId);
      const createdAt = { $gt: this.clock.in(-REPEAT_WINDOW) };
      const repeated = await this.em.findOne(ClassMessage, { classId, ...words, createdAt });
      if (repeated) return { id: repeated.id, families: repeated.families, isNew: false };

      const id = crypto.randomUUID();
      const owed = (await this.families(classId)).map(({ userId }) => ({ userId, classId, facts: { messageId: id } }));
      const { length: families } = await this.queue.owe(classMessage, owed);
      if (families === 0) throw conflict('nobody_to_contact', 'This class has no members who can be mailed');
      this.em.create(ClassMessage, { id, classId, ...words, families, createdAt: this.clock.now() });
      await this.outbox.record('class.contacted', { classId, messageId: id, families });
      return { id, families, isNew: true };
    });
  }

  private families(classId: string): Promise<{ userId: string; isContactable: boolean }[]> {
    return this.database.rows(sql`
      select distinct u.id as "userId", u.is_contactable as "isContactable"
      from enrollments e join learners l on l.id = e.learner_id join users u on u.id = l.user_id
      where e.class_id = ${classId} and e.status = 'enrolled' and u.closed_at is null`);
  }
}
