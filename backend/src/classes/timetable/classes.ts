import { randomUUID } from 'node:crypto';
import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { ClassBody, ClassChanges } from '../../contract/classes.ts';
import { capitalise, parseTrack } from '../../contract/tracks.ts';
import { minuteOf, slotOf, weekdayOf } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { changedFields, countEdit } from '../../platform/edits.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, invalid, refusal } from '../../platform/http/problem.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { ClassType } from '../catalog/class-type.entity.ts';
import { WeeklyClass } from '../catalog/class.entity.ts';
import { refuseDatesOutOfOrder } from '../catalog/dates.ts';
import { Offers } from '../enrollments/offers.ts';
import { Gate } from '../gate/gate.ts';
import { TutorFit } from '../gate/tutor-fit.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import { firstDateOn } from '../lessons/plan-lessons.ts';
import { ClassLifecycle } from '../lifecycle/class-lifecycle.ts';
import { Seats } from '../seats/seats.ts';

export interface OpeningOptions {
  /** `pending` for a class that starts only once enough offers are accepted. */
  status?: 'active' | 'pending';
  copiedFromId?: string;
}

type Fields = Pick<WeeklyClass, 'classTypeId' | 'weekday'> &
  Pick<ClassBody, 'track' | 'tutorId' | 'firstDate' | 'lastDate'>;

/** Making and editing classes. */
@Injectable()
export class Classes {
  constructor(
    private readonly em: EntityManager,
    private readonly gate: Gate,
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
    { day, time, ...others }: Omit<ClassBody, 'lessonMinutes'> & { lessonMinutes?: number },
    { status = 'active', copiedFromId }: OpeningOptions = {},
  ): Promise<string> {
    const [id, fields] = [randomUUID(), { ...others, ...slotOf({ day, time }) }];
    return this.gate.pass({ classIds: [id] }, async () => {
      const type = await this.refuseUnfit(fields, Object.keys(fields));
      const lessonMinutes = fields.lessonMinutes ?? type.lessonMinutes;
      this.em.create(WeeklyClass, { ...fields, id, lessonMinutes, status, copiedFromId, createdAt: this.clock.now() });
      const lessons = await this.planner.replan([id]);
      if (status === 'active' && lessons.length === 0) throw invalid({ lastDate: noLessonSentence() });
      await this.outbox.record('class.created', { classId: id, isPending: status === 'pending' });
      return id;
    });
  }

  change(classId: string, { day, time, version, ...others }: ClassChanges): Promise<void> {
    const changes = {
      ...others,
      ...(day && { weekday: weekdayOf(day) }),
      ...(time && { startMinute: minuteOf(time) }),
    };
    return this.gate.pass({ classIds: [classId] }, async () => {
      const weekly = await this.lifecycle.lockLive(classId);
      countEdit(weekly, version, 'class');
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

  /** Only `changed` fields are held to today's rules, so a class of an archived type can still be edited. */
  private async refuseUnfit(fields: Fields, changed: string[]): Promise<ClassType> {
    const { classTypeId, weekday, track, tutorId, firstDate, lastDate } = fields;
    const isChanged = (...names: (keyof Fields)[]): boolean => names.some((name) => changed.includes(name));
    const type = await this.em.findOne(ClassType, classTypeId);
    if (!type) throw invalid({ classTypeId: say('Class type not found', '找不到這個課程', '找不到这个课程') });
    if (isChanged('classTypeId') && !type.isActive) throw refusal('class_type_archived', undefined, 'classTypeId');
    if (track && isChanged('track', 'classTypeId') && parseTrack(track)?.language !== type.language) {
      throw invalid({
        track: say(
          `This is not a ${capitalise(type.language)} level`,
          '這個程度不屬於該課程的語言',
          '这个级别不属于该课程的语言',
        ),
      });
    }
    if (tutorId && isChanged('tutorId', 'classTypeId')) await this.fit.refuseUnfit(tutorId, type.language);

    refuseDatesOutOfOrder(firstDate, lastDate);
    const today = schoolMoment(this.clock.now(), (await this.settings.read()).timeZone).date;
    if (lastDate && isChanged('lastDate') && lastDate < today) {
      throw invalid({ lastDate: say('The last date is in the past', '最後日期已過', '最后日期已过') });
    }
    if (
      firstDate &&
      lastDate &&
      isChanged('weekday', 'firstDate', 'lastDate') &&
      firstDateOn(weekday, firstDate) > lastDate
    ) {
      throw invalid({ lastDate: noLessonSentence() });
    }
    return type;
  }

  private async refuseTooFewSpots(classId: string, totalSpots: number): Promise<void> {
    const { enrolled, offered } = await this.seats.count(classId);
    const held = enrolled + offered;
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
