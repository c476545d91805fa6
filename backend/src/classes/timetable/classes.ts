import { randomUUID } from 'node:crypto';
import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { ClassTypeView } from '../../contract/class-types.ts';
import type { ClassBody, ClassChanges } from '../../contract/classes.ts';
import { addDays } from '../../contract/dates.ts';
import { capitalise, hasTrack, ownLevelName } from '../../contract/tracks.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { changedFields, countEdit } from '../../platform/edits.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, invalid, refusal } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { ClassTypes } from '../catalog/class-types.ts';
import { WeeklyClass } from '../catalog/class.entity.ts';
import { refuseDatesOutOfOrder } from '../catalog/dates.ts';
import { faultInMeetings, meetingsAfter } from '../catalog/meetings.ts';
import { Offers } from '../enrollments/offers.ts';
import { Gate } from '../gate/gate.ts';
import { TutorFit } from '../gate/tutor-fit.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import { firstDateOn, WEEKS_AHEAD_IN_A_TERM } from '../lessons/plan-lessons.ts';
import { ClassLifecycle } from '../lifecycle/class-lifecycle.ts';
import { Seats } from '../seats/seats.ts';
import { db } from '../tables.ts';
import { Rooms } from './rooms.ts';

export interface OpeningOptions {
  /** `pending` for a class that starts only once enough offers are accepted. */
  status?: 'active' | 'pending';
  /** For a new term's copy, whose meetings keep their keys. */
  follows?: Pick<WeeklyClass, 'copiedFromId' | 'meetings' | 'renewal' | 'holdUntil'>;
}

type Fields = Pick<WeeklyClass, 'classTypeId' | 'meetings' | 'lessonMinutes'> &
  Pick<ClassBody, 'track' | 'tutorId' | 'roomId' | 'termId' | 'firstDate' | 'lastDate' | 'price'>;

/** As far as a class with a last date has its lessons planned. */
const LONGEST_TERM_DAYS = 7 * WEEKS_AHEAD_IN_A_TERM;

/** Making and editing classes. */
@Injectable()
export class Classes {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly types: ClassTypes,
    private readonly rooms: Rooms,
    private readonly fit: TutorFit,
    private readonly lifecycle: ClassLifecycle,
    private readonly seats: Seats,
    private readonly offers: Offers,
    private readonly planner: LessonPlanner,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Gives the new class's id. */
  create(
    { day, time, meetings, ...others }: ClassBody,
    { status = 'active', follows }: OpeningOptions = {},
  ): Promise<string> {
    const id = randomUUID();
    return this.gate.pass({ classIds: [id] }, async () => {
      const lessonMinutes = others.lessonMinutes ?? (await this.typeOf(others)).lessonMinutes;
      const fields = { ...others, lessonMinutes, meetings: meetingsAfter({ day, time, meetings }), ...follows };
      await this.refuseUnfit(fields, Object.keys(fields));
      this.em.create(WeeklyClass, { ...fields, id, status, createdAt: this.clock.now() });
      const lessons = await this.planner.replan([id]);
      if (status === 'active' && lessons.length === 0) throw invalid({ lastDate: noLessonSentence() });
      await this.outbox.record('class.created', { classId: id, isPending: status === 'pending' });
      return id;
    });
  }

  change(classId: string, { day, time, meetings, version, ...others }: ClassChanges): Promise<void> {
    return this.gate.pass({ classIds: [classId] }, async () => {
      const weekly = await this.lifecycle.lockLive(classId);
      countEdit(weekly, version, 'class');
      const changes = { ...others, meetings: meetingsAfter({ day, time, meetings }, weekly.meetings) };
      const fields = changedFields<WeeklyClass>(weekly, changes);
      if (fields.length === 0) return;
      await this.refuseUnfit({ ...weekly, ...changes }, fields);
      await this.refuseTooFewSpots(classId, changes.totalSpots ?? weekly.totalSpots);
      Object.assign(weekly, changes);
      await this.planner.replan([classId]);
      await this.lifecycle.activateIfReady(classId);
      await this.offers.offerFreeSeats(classId);
    });
  }

  /** Its room may have been archived, or its level deleted, while it was cancelled. */
  reactivate(classId: string): Promise<void> {
    return this.gate.pass({ classIds: [classId] }, async () => {
      await this.lifecycle.reactivate(classId);
      await this.refuseUnfit(await this.lifecycle.lock(classId), ['track', 'roomId']);
    });
  }

  private async typeOf({ classTypeId }: Pick<Fields, 'classTypeId'>): Promise<ClassTypeView> {
    if (await this.database.row(db.selectFrom('class_types').select('id').where('id', '=', classTypeId)))
      return this.types.hold(classTypeId);
    throw invalid({ classTypeId: say('Class type not found', '找不到這個課程', '找不到这个课程') });
  }

  /** Only `changed` fields are held to today's rules, so a class of an archived type can still be edited. */
  private async refuseUnfit(fields: Fields, changed: string[]): Promise<void> {
    const { track, tutorId, roomId, termId } = fields;
    const isChanged = (...names: (keyof Fields)[]): boolean => names.some((name) => changed.includes(name));
    const type = await this.typeOf(fields);
    if (isChanged('classTypeId') && !type.isActive) throw refusal('class_type_archived', undefined, 'classTypeId');
    if (track && isChanged('track', 'classTypeId') && !hasTrack(type, track)) {
      const kind = ownLevelName(track) ? type.name : capitalise(type.language);
      throw invalid({ track: say(`This is not a ${kind} level`, '這個程度不屬於該課程', '这个级别不属于该课程') });
    }
    if (tutorId && isChanged('tutorId', 'classTypeId')) await this.fit.refuseUnfit(tutorId, type.language);
    if (roomId && isChanged('roomId')) await this.rooms.refuseUnusable(roomId);
    if (termId && !(await this.database.row(db.selectFrom('terms').select('id').where('id', '=', termId))))
      throw invalid({ termId: say('Term not found', '找不到這個學期', '找不到这个学期') });

    const { meetings, lessonMinutes, firstDate, lastDate } = fields;
    const fault = faultInMeetings(meetings, lessonMinutes);
    if (fault) throw invalid({ [meetings.length > 1 ? 'meetings' : 'time']: fault });
    refuseDatesOutOfOrder(firstDate, lastDate);
    if (fields.price?.per === 'term' && !(firstDate && lastDate && lastDate <= addDays(firstDate, LONGEST_TERM_DAYS))) {
      throw invalid({
        [isChanged('price') ? 'price' : 'lastDate']: say(
          'A price per term needs a first and a last date, at most a year apart',
          '按學期收費須填寫開始及結束日期，相距不可超過一年',
          '按学期收费须填写开始和结束日期，相距不能超过一年',
        ),
      });
    }
    if (lastDate && isChanged('lastDate') && lastDate < (await this.settings.today()))
      throw invalid({ lastDate: say('The last date is in the past', '最後日期已過', '最后日期已过') });
    const neverMeets =
      firstDate && lastDate && meetings.every(({ weekday }) => firstDateOn(weekday, firstDate) > lastDate);
    if (neverMeets && isChanged('meetings', 'firstDate', 'lastDate')) throw invalid({ lastDate: noLessonSentence() });
  }

  private async refuseTooFewSpots(classId: string, totalSpots: number): Promise<void> {
    const { enrolled, taken: held } = await this.seats.count(classId);
    if (totalSpots >= held) return;
    const sentence =
      totalSpots < enrolled
        ? say(
            `Cannot reduce capacity below current enrollment (${enrolled} students)`,
            `學位不可少於現有人數（${enrolled} 名學生）`,
            `名额不能少于现有人数（${enrolled} 名学生）`,
          )
        : say(
            `Cannot reduce capacity below ${held}: open offers are holding seats`,
            `學位不可少於 ${held} 個：有學位正為未回覆的邀請保留`,
            `名额不能少于 ${held} 个：有名额正为未回复的邀请保留`,
          );
    throw conflict('capacity_too_low', sentence, 'totalSpots');
  }
}

function noLessonSentence(): string {
  return say('It would have no lesson between those dates', '這段日期內不會有任何課堂', '这段日期内不会有任何课');
}
