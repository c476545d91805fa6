import { EntityManager, LockMode } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { List } from '../contract/fields.ts';
import type { TutorBody, TutorChanges, TutorView, TutorsQuery } from '../contract/tutors.ts';
import { timeLabel } from '../contract/week.ts';
import { Clock } from '../platform/clock.ts';
import { Database } from '../platform/database/database.ts';
import { changedFields, countEdit } from '../platform/edits.ts';
import { containing } from '../platform/database/queries.ts';
import { Changes } from '../platform/events/changes.ts';
import { Outbox } from '../platform/events/outbox.ts';
import { found, invalid } from '../platform/http/problem.ts';
import { matchesName } from '../platform/names.ts';
import { Settings } from '../platform/settings/settings.ts';
import { say } from '../platform/wording.ts';
import { combine } from './same-tutor.ts';
import { db } from './tables.ts';
import { Tutor } from './tutor.entity.ts';

interface MarkedOn {
  gridLastMinute: number;
}

function viewOf({ searchKey: _key, gridLastMinute, ...tutor }: Tutor): TutorView {
  const { email = null, phone = null, mailLanguage = null, userId = null, createdAt } = tutor;
  return {
    ...tutor,
    email,
    phone,
    mailLanguage,
    userId,
    gridLastTime: timeLabel(gridLastMinute),
    createdAt: createdAt.toISOString(),
  };
}

@Injectable()
export class Tutors {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async list({ q, language, isActive, sort, order, limit, offset }: TutorsQuery): Promise<List<TutorView>> {
    let tutors = db
      .selectFrom('tutors')
      .selectAll()
      .where((eb) => eb.and({ isActive }))
      .orderBy(sort, order)
      .orderBy('id');
    if (language) tutors = tutors.where((eb) => eb(eb.val(language), '=', eb.fn.any('languages')));
    if (q) {
      tutors = tutors.where((eb) =>
        eb.or([
          matchesName(eb.ref('searchKey'), q),
          eb('email', 'ilike', containing(q)),
          eb('phone', 'like', containing(q)),
        ]),
      );
    }
    const { items, total } = await this.database.page(tutors, { limit, offset });
    return { items: items.map(viewOf), total };
  }

  async view(tutorId: string): Promise<TutorView> {
    return viewOf(found(await this.em.findOne(Tutor, tutorId), 'Tutor'));
  }

  /** `markedOn` is for hours that were given earlier, on the grid as it was then. */
  add(fields: TutorBody, markedOn?: MarkedOn): Promise<TutorView> {
    return this.database.transaction(async () => {
      const grid = markedOn ?? (await this.settings.checkMarks('availability', fields.availability ?? []));
      const tutor = this.em.create(Tutor, { availability: [], ...fields, ...grid, createdAt: this.clock.now() });
      tutor.whatsappConsent &&= Boolean(tutor.phone);
      await this.em.flush();
      await this.outbox.record('tutor.added', { tutorId: tutor.id });
      return viewOf(tutor);
    });
  }

  change(tutorId: string, { version, ...changes }: TutorChanges, markedOn?: MarkedOn): Promise<TutorView> {
    return this.database.transaction(async () => {
      const tutor = await this.lock(tutorId);
      countEdit(tutor, version, 'tutor');
      const fields = changedFields<Tutor>(tutor, changes);
      if (changes.availability && fields.includes('availability'))
        Object.assign(
          tutor,
          markedOn ?? (await this.settings.checkMarks('availability', changes.availability, tutor.availability)),
        );
      Object.assign(tutor, changes);
      tutor.whatsappConsent &&= Boolean(tutor.phone);
      if (fields.length > 0) await this.outbox.record('tutor.changed', { tutorId, fields });
      return viewOf(tutor);
    });
  }

  /** For every tutor who has this number. */
  async withdrawConsent(phone: string): Promise<void> {
    for (const { id } of await this.em.find(Tutor, { phone, whatsappConsent: true }))
      await this.change(id, { whatsappConsent: false });
  }

  /** Adds what is known of the same person from elsewhere, and loses nothing that the tutor has. */
  absorb(tutorId: string, other: TutorBody, markedOn: MarkedOn): Promise<TutorView> {
    return this.database.transaction(async () => {
      const tutor = await this.lock(tutorId);
      const gridLastMinute = Math.max(
        markedOn.gridLastMinute,
        tutor.availability.length > 0 ? tutor.gridLastMinute : 0,
      );
      return this.change(tutorId, combine(viewOf(tutor), other), { gridLastMinute });
    });
  }

  /** Each module moves its own rows to the tutor who stays, or refuses, as for two lessons at once. */
  merge(tutorId: string, duplicateId: string): Promise<TutorView> {
    if (tutorId === duplicateId) {
      throw invalid({
        duplicateId: say('Choose another tutor to merge', '請選擇另一位導師來合併', '请选择另一位导师来合并'),
      });
    }
    return this.changes.asOne(async () => {
      for (const id of [tutorId, duplicateId].sort()) await this.lock(id);
      const duplicate = await this.lock(duplicateId);
      const tutor = await this.absorb(tutorId, viewOf(duplicate), duplicate);
      await this.database.run(db.updateTable('applications').set({ tutorId }).where('tutorId', '=', duplicateId));
      await this.outbox.record('tutor.merged', { tutorId, duplicateId });
      await this.changes.runJoiningHandlers();
      await this.database.run(db.deleteFrom('tutors').where('id', '=', duplicateId));
      return tutor;
    });
  }

  async lock(tutorId: string): Promise<Tutor> {
    return found(await this.em.findOne(Tutor, tutorId, { lockMode: LockMode.PESSIMISTIC_WRITE }), 'Tutor');
  }
}
