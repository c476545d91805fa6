import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { Staff } from '../auth/staff/staff.ts';
import type { TutorView } from '../contract/tutors.ts';
import { Database } from '../platform/database/database.ts';
import type { RecordedEvent } from '../platform/events/events.ts';
import { OnEvents } from '../platform/events/handlers.ts';
import { Outbox } from '../platform/events/outbox.ts';
import { conflict, invalid } from '../platform/http/problem.ts';
import { say } from '../platform/wording.ts';
import { Tutor } from './tutor.entity.ts';
import { Tutors } from './tutors.ts';

/** The link between a tutor and the account that they log in with. */
@Injectable()
export class TutorLogins {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly tutors: Tutors,
    private readonly staff: Staff,
    private readonly outbox: Outbox,
  ) {}

  /** To the account with the tutor's present address, which is made if there is none. */
  invite(tutorId: string): Promise<TutorView> {
    return this.database.transaction(async () => {
      const tutor = await this.tutors.lock(tutorId);
      const { name, email, phone, mailLanguage, isActive } = tutor;
      if (!email) throw invalid({ email: 'email_required' });
      if (!isActive) throw conflict('tutor_inactive', say(`${name} is not active`, `${name}已停用`, `${name}已停用`));
      const userId = await this.staff.admitTutor({
        name,
        email,
        phone: phone ?? '',
        prefs: { language: mailLanguage ?? undefined },
      });
      if (userId !== tutor.userId) {
        await this.refuseShared(userId);
        await this.unlink(tutor);
        tutor.userId = userId;
      }
      await this.outbox.record('tutor.invited', { tutorId, userId });
      return this.tutors.view(tutorId);
    });
  }

  /** The account stays, as a student's. */
  remove(tutorId: string): Promise<TutorView> {
    return this.database.transaction(async () => {
      await this.unlink(await this.tutors.lock(tutorId));
      return this.tutors.view(tutorId);
    });
  }

  @OnEvents({ name: 'tutor-logins.follow-merge', queue: 'housekeeping', events: ['tutor.merged'], joinsChange: true })
  async followMerge({ payload: { tutorId, duplicateId } }: RecordedEvent<'tutor.merged'>): Promise<void> {
    const [kept, duplicate] = [await this.tutors.lock(tutorId), await this.tutors.lock(duplicateId)];
    if (kept.userId) return this.unlink(duplicate);
    const { userId } = duplicate;
    duplicate.userId = null;
    await this.em.flush();
    kept.userId = userId;
  }

  @OnEvents({ name: 'tutor-logins.follow-closing', queue: 'housekeeping', events: ['account.closed'] })
  async followClosing({ payload: { userId } }: RecordedEvent<'account.closed'>): Promise<void> {
    await this.em.nativeUpdate(Tutor, { userId }, { userId: null });
  }

  private async unlink(tutor: Tutor): Promise<void> {
    const { id: tutorId, userId } = tutor;
    if (!userId) return;
    tutor.userId = null;
    await this.staff.releaseTutor(userId);
    await this.outbox.record('tutor.login_removed', { tutorId, userId });
  }

  private async refuseShared(userId: string): Promise<void> {
    const { name } = (await this.em.findOne(Tutor, { userId })) ?? {};
    if (!name) return;
    const sentence = say(
      `${name} logs in with this address. If they are one person, merge the two tutors`,
      `${name}已用這個地址登入。如屬同一人，請合併兩位導師`,
      `${name}已用这个邮箱登录。如果是同一人，请合并两位导师`,
    );
    throw conflict('login_taken', sentence, 'email');
  }
}
