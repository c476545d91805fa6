import { EntityManager, LockMode } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { List } from '../contract/fields.ts';
import type { TutorBody, TutorChanges, TutorView, TutorsQuery } from '../contract/tutors.ts';
import { Clock } from '../platform/clock.ts';
import { Database } from '../platform/database/database.ts';
import { changedFields, countEdit } from '../platform/database/edits.ts';
import { containing } from '../platform/database/sql.ts';
import { Outbox } from '../platform/events/outbox.ts';
import { found } from '../platform/http/problem.ts';
import { Tutor } from './tutor.entity.ts';

function viewOf(tutor: Tutor): TutorView {
  const { email = null, phone = null, mailLanguage = null, createdAt } = tutor;
  return { ...tutor, email, phone, mailLanguage, createdAt: createdAt.toISOString() };
}

@Injectable()
export class Tutors {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async list({ q, language, isActive, sort, order, limit, offset }: TutorsQuery): Promise<List<TutorView>> {
    const like = { $ilike: containing(q ?? '') };
    const [tutors, total] = await this.em.findAndCount(
      Tutor,
      {
        isActive,
        ...(language && { languages: { $contains: [language] } }),
        $or: [{ name: like }, { email: like }, { phone: like }],
      },
      { orderBy: { [sort]: order, id: 'asc' }, limit, offset },
    );
    return { items: tutors.map(viewOf), total };
  }

  async view(tutorId: string): Promise<TutorView> {
    return viewOf(found(await this.em.findOne(Tutor, tutorId), 'Tutor'));
  }

  add(fields: TutorBody): Promise<TutorView> {
    return this.database.transaction(async () => {
      const tutor = this.em.create(Tutor, { availability: [], ...fields, createdAt: this.clock.now() });
      await this.em.flush();
      await this.outbox.record('tutor.added', { tutorId: tutor.id });
      return viewOf(tutor);
    });
  }

  change(tutorId: string, { version, ...changes }: TutorChanges): Promise<TutorView> {
    return this.database.transaction(async () => {
      const tutor = found(await this.em.findOne(Tutor, tutorId, { lockMode: LockMode.PESSIMISTIC_WRITE }), 'Tutor');
      countEdit(tutor, version, 'tutor');
      const fields = changedFields<Tutor>(tutor, changes);
      Object.assign(tutor, changes);
      if (fields.length > 0) await this.outbox.record('tutor.changed', { tutorId, fields });
      return viewOf(tutor);
    });
  }
}
