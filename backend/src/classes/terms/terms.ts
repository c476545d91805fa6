import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { ClassBody } from '../../contract/classes.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { CopiedClass, TermBody, TermClass, TermOutcome } from '../../contract/terms.ts';
import { dayAndTime, type Slot } from '../../contract/week.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { Problem, conflict, invalid } from '../../platform/http/problem.ts';
import { addDays, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { ENROLLMENTS } from '../enrollments/enrollment.queries.ts';
import { Offers, type OfferObstacle } from '../enrollments/offers.ts';
import { BY_SCHEDULE } from '../timetable/class.queries.ts';
import { Classes } from '../timetable/classes.ts';

/** Long enough to copy the summer term when the autumn one is planned. */
const RECENTLY_COMPLETED = 120 * DAY;

const OBSTACLES: Record<OfferObstacle, string> = {
  class_not_open: 'The class is not open',
  already_in_class: 'Already has a place in the class',
  class_full: 'The class is full',
  learner_clash: 'Has another class at that time',
  not_invited: 'The family has not been invited yet',
};

type Source = Omit<TermClass, 'day' | 'time'> &
  Slot & { status: string; firstDate: string | null; isCopied: boolean; kept: Omit<ClassBody, 'day' | 'time'> };

const IS_COPIED = sql`c.id in (select copied_from_id from classes where copied_from_id is not null and status <> 'cancelled')`;

function sources(filter: Sql): Sql {
  return sql`
    select c.id as "classId", t.name as "classTypeName", c.track, c.weekday, c.start_minute as "startMinute", c.status,
      tutor.name as "tutorName", c.first_date as "firstDate", c.last_date as "lastDate", ${IS_COPIED} as "isCopied",
      (select count(*) from enrollments where class_id = c.id and status = 'enrolled') as members,
      json_build_object(
        'classTypeId', c.class_type_id, 'totalSpots', c.total_spots, 'lessonMinutes', c.lesson_minutes, 'track', c.track,
        'tutorId', tutor.id, 'meetingLink', c.meeting_link, 'feeNote', c.fee_note
      ) as kept
    from classes c join class_types t on t.id = c.class_type_id
    left join tutors tutor on tutor.id = c.tutor_id and tutor.is_active
    where ${filter} order by ${BY_SCHEDULE}`;
}

function termClassOf(source: Source): TermClass {
  const { classId, classTypeName, track, tutorName, lastDate, members } = source;
  return { classId, classTypeName, track, ...dayAndTime(source), tutorName, lastDate, members };
}

/** Carrying the timetable over to a new term. A copy obeys every rule of a class made by hand. */
@Injectable()
export class Terms {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly classes: Classes,
    private readonly offers: Offers,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Running and recently completed classes that have no successor yet. */
  async copyable(paging: PageQuery): Promise<List<TermClass>> {
    const filter = sql`
      (c.status = 'active' or c.status = 'completed' and c.ended_at > ${this.clock.in(-RECENTLY_COMPLETED)})
      and t.is_active and not ${IS_COPIED}`;
    const { items, total } = await this.database.list<Source>(sources(filter), paging);
    return { items: items.map(termClassOf), total };
  }

  /** A class that cannot be copied is reported and left as it was; the others go ahead. */
  copy(term: TermBody): Promise<TermOutcome> {
    return this.database.transaction(async () => {
      const today = schoolMoment(this.clock.now(), (await this.settings.read()).timeZone).date;
      if (term.firstDate <= today) throw invalid({ firstDate: 'The new term must start after today' });
      if (term.lastDate < term.firstDate) throw invalid({ lastDate: 'The last date is before the first date' });
      await this.database.run(sql`select from classes where id = any(${term.classIds}) order by id for no key update`);
      const chosen = await this.database.rows<Source>(sources(sql`c.id = any(${term.classIds})`));
      if (chosen.length < new Set(term.classIds).size)
        throw invalid({ classIds: 'One of these classes no longer exists' });

      const classes: CopiedClass[] = [];
      for (const source of chosen) classes.push(await this.copyOrExplain(source, term));
      const copies = classes.flatMap(({ newClassId }) => newClassId ?? []);
      const shortened = classes.flatMap(({ classId, endsOn }) => (endsOn ? classId : []));
      return {
        classes,
        familiesOffered: await this.families(copies),
        familiesToldOfEnd: await this.families(shortened),
      };
    });
  }

  private async copyOrExplain(source: Source, term: TermBody): Promise<CopiedClass> {
    const untouched = { newClassId: null, problem: null, endsOn: null, lessons: 0, offers: 0, notOffered: [] };
    await this.database.run(sql`savepoint copy`);
    try {
      const copied = await this.copyOne(source, term);
      await this.database.run(sql`release savepoint copy`);
      return { ...termClassOf(source), ...untouched, ...copied };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.em.clear();
      await this.database.run(sql`rollback to savepoint copy`);
      return { ...termClassOf(source), ...untouched, problem: error.message };
    } finally {
      // Every statement first checks all loaded entities for changes.
      this.em.clear();
    }
  }

  private async copyOne(source: Source, { firstDate, lastDate, offerSeats }: TermBody): Promise<Partial<CopiedClass>> {
    const { classId, status } = source;
    if (source.isCopied) throw conflict('already_copied', 'It has already been copied to a new term');
    if (status !== 'active' && status !== 'completed') throw conflict('class_not_active', `The class is ${status}`);
    if (source.firstDate && source.firstDate >= firstDate)
      throw conflict('class_not_started', 'It does not start before the new term does');

    const endsOn = status === 'active' && (source.lastDate ?? firstDate) >= firstDate ? addDays(firstDate, -1) : null;
    if (endsOn) await this.classes.change(classId, { lastDate: endsOn });
    const fields = { ...source.kept, ...dayAndTime(source), firstDate, lastDate };
    const newClassId = await this.classes.create(fields, { copiedFromId: classId });
    const { lessons } = await this.database.one<{ lessons: number }>(
      sql`select count(*) as lessons from lessons where class_id = ${newClassId} and cancelled_by is null`,
    );
    if (lessons === 0) throw conflict('no_lessons', 'It would have no lesson between those dates');
    return { newClassId, endsOn, lessons, ...(offerSeats && (await this.renew(classId, newClassId))) };
  }

  /** In the transaction that opens the class, so that no passer-by gets a seat first. */
  private async renew(classId: string, newClassId: string): Promise<Pick<CopiedClass, 'offers' | 'notOffered'>> {
    const members = await this.database.rows<{ id: string; name: string }>(sql`
      select l.id, l.name from ${ENROLLMENTS} join users u on u.id = l.user_id
      where e.class_id = ${classId} and e.status = 'enrolled' and u.closed_at is null order by e.place`);
    const notOffered: CopiedClass['notOffered'] = [];
    for (const { id, name } of members) {
      const outcome = await this.offers.offer(newClassId, id, 'renewal');
      if ('obstacle' in outcome) notOffered.push({ name, reason: OBSTACLES[outcome.obstacle] });
    }
    return { offers: members.length - notOffered.length, notOffered };
  }

  private async families(classIds: string[]): Promise<number> {
    const { families } = await this.database.one<{ families: number }>(sql`
      select count(distinct u.id) as families from ${ENROLLMENTS} join users u on u.id = l.user_id
      where e.class_id = any(${classIds}) and e.status in ('offered', 'enrolled') and u.is_contactable`);
    return families;
  }
}
