import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit/object';
import { LessonLists } from '../../classes/lists/lesson-lists.ts';
import { enrollmentRows, enrollmentViewOf } from '../../classes/published.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { AdminLesson } from '../../contract/lessons.ts';
import type { Absence, OpenOffer } from '../../contract/today.ts';
import { scheduleOf } from '../../contract/week.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { addDays, instantOf, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db } from '../tables.ts';

/** After that nobody remembers who came, and a school that takes no registers is not asked for ever. */
const REGISTER_OWED_FOR = 7 * DAY;

const ROSTER = db
  .selectFrom('lesson_roster as r')
  .innerJoin('learners as l', 'l.id', 'r.learnerId')
  .innerJoin('users as u', 'u.id', 'l.userId')
  .where('r.isCancelled', '=', false)
  .where('u.isClosed', '=', false);

const ABSENCES = ROSTER.innerJoin('classes as c', 'c.id', 'r.classId')
  .innerJoin('class_types as t', 't.id', 'c.classTypeId')
  .select([
    'r.learnerId',
    'l.name',
    'u.name as accountName',
    'u.phone',
    't.name as classTypeName',
    'c.name as className',
  ])
  .select(['r.classId', 'r.lessonId', 'r.startsAt', 'r.isOnLeave'])
  .where((eb) => eb('r.isOnLeave', '=', true).or('r.mark', '=', 'absent'))
  .orderBy('r.startsAt')
  .orderBy('r.lessonId')
  .orderBy('l.name')
  .orderBy('l.id');

/** The lists of the desk's first page. */
const UNTOLD_OFFERS = db
  .selectFrom('staff_deliveries as d')
  .innerJoin('notice_parts as p', 'p.noticeId', 'd.noticeId')
  .select('p.enrollmentId')
  .where('d.status', '=', 'open')
  .where('p.kind', '=', 'offer');

@Injectable()
export class Today {
  constructor(
    private readonly database: Database,
    private readonly lessonLists: LessonLists,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async lessons(paging: PageQuery): Promise<List<AdminLesson>> {
    const { timeZone } = await this.settings.read();
    const now = this.clock.now();
    const stillToEndOn = (instant: Date): Promise<List<AdminLesson>> => {
      const { date } = schoolMoment(instant, timeZone);
      return this.lessonLists.list({ from: date, to: date, hasEnded: false, order: 'asc', ...paging });
    };
    const today = await stillToEndOn(now);
    if (today.total > 0) return today;
    const coming = db.selectFrom('lessons').where('startsAt', '>', now).where('cancelledBy', 'is', null);
    const next = await this.database.row(coming.select('startsAt').orderBy('startsAt').limit(1));
    return next ? stillToEndOn(next.startsAt) : today;
  }

  async absences(paging: PageQuery): Promise<List<Absence>> {
    const { timeZone } = await this.settings.read();
    const { date } = schoolMoment(this.clock.now(), timeZone);
    const [from, until] = [instantOf(date, 0, timeZone), instantOf(addDays(date, 1), 0, timeZone)];
    const query = ABSENCES.where('r.startsAt', '>=', from).where('r.startsAt', '<', until);
    const { items, total } = await this.database.page(query, paging);
    const absences = items.map((row) => ({
      ...row,
      id: `${row.lessonId}/${row.learnerId}`,
      startsAt: row.startsAt.toISOString(),
    }));
    return { items: absences, total };
  }

  async registers(paging: PageQuery): Promise<List<AdminLesson>> {
    const unfinished = ROSTER.select(['r.lessonId', 'r.startsAt'])
      .distinct()
      .where('r.mark', 'is', null)
      .where('r.startsAt', '>', this.clock.in(-REGISTER_OWED_FOR))
      .where('r.startsAt', '<', this.clock.now())
      .where('r.endsAt', '<=', this.clock.now())
      .orderBy('r.startsAt', 'desc')
      .orderBy('r.lessonId');
    const { items, total } = await this.database.page(unfinished, paging);
    const lessons = await this.lessonLists.some(items.map(({ lessonId }) => lessonId));
    return { items: lessons.toReversed(), total };
  }

  async offers(paging: PageQuery): Promise<List<OpenOffer>> {
    const open = enrollmentRows(this.clock.now())
      .innerJoin('users as u', 'u.id', 'l.userId')
      .innerJoin('classes as c', 'c.id', 'e.classId')
      .innerJoin('class_types as t', 't.id', 'c.classTypeId')
      .select(['l.name', 'u.name as accountName', 'u.phone', 't.name as classTypeName', 'c.name as className'])
      .select(['c.meetings', 'c.firstDate', 'c.lastDate'])
      .select((eb) => eb('e.id', 'not in', UNTOLD_OFFERS).$castTo<boolean>().as('isTold'))
      .where('e.status', '=', 'offered')
      .orderBy('offerExpiresAt')
      .orderBy('e.place');
    const { items, total } = await this.database.page(open, paging);
    const offers = items.map((row) => ({
      ...enrollmentViewOf(row),
      ...scheduleOf(row),
      ...pick(row, ['name', 'accountName', 'phone', 'isTold', 'classTypeName', 'className', 'firstDate', 'lastDate']),
    }));
    return { items: offers, total };
  }
}
