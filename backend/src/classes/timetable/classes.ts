import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { ClassBody, ClassChanges } from '../../contract/classes.ts';
import { capitalise, parseTrack } from '../../contract/tracks.ts';
import { minuteOf, slotOf, weekdayOf } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { changedFields, countEdit } from '../../platform/database/edits.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, invalid, refusal } from '../../platform/http/problem.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { Tutor } from '../../tutors/tutor.entity.ts';
import { ClassType } from '../catalog/class-type.entity.ts';
import { Offers } from '../enrollments/offers.ts';
import { Seats } from '../seats/seats.ts';
import type { ClassArrangement } from '../events.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import { refuseMemberClash, refuseTutorClash } from './clashes.ts';
import { WeeklyClass } from '../catalog/class.entity.ts';
import { ClassLifecycle } from '../lifecycle/class-lifecycle.ts';

export interface OpeningOptions {
  /** `pending` for a class that starts only once enough offers are accepted. */
  status?: 'active' | 'pending';
  copiedFromId?: string;
}

function arrangementOf(weekly: WeeklyClass): ClassArrangement {
  const {
    classTypeId,
    weekday,
    startMinute,
    lessonMinutes,
    tutorId = null,
    firstDate = null,
    lastDate = null,
  } = weekly;
  return { classTypeId, weekday, startMinute, lessonMinutes, tutorId, firstDate, lastDate };
}

/** Making and editing classes. */
@Injectable()
export class Classes {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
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
    { day, time, ...fields }: ClassBody,
    { status = 'active', copiedFromId }: OpeningOptions = {},
  ): Promise<string> {
    return this.database.transaction(async () => {
      const type = await this.refuseUnfit(fields, Object.keys(fields));
      const weekly = this.em.create(WeeklyClass, {
        ...fields,
        ...slotOf({ day, time }),
        lessonMinutes: fields.lessonMinutes ?? type.lessonMinutes,
        status,
        copiedFromId,
        createdAt: this.clock.now(),
      });
      await this.em.flush();
      await refuseTutorClash(this.database, weekly.id);
      await this.planner.replan(weekly.id);
      await this.outbox.record('class.created', { classId: weekly.id });
      return weekly.id;
    });
  }

  change(classId: string, { day, time, version, ...others }: ClassChanges): Promise<void> {
    const changes = {
      ...others,
      ...(day && { weekday: weekdayOf(day) }),
      ...(time && { startMinute: minuteOf(time) }),
    };
    return this.database.transaction(async () => {
      const weekly = await this.lifecycle.lockLive(classId);
      countEdit(weekly, version, 'class');
      const fields = changedFields<WeeklyClass>(weekly, changes);
      if (fields.length === 0) return;
      await this.refuseUnfit({ ...weekly, ...changes }, fields);
      await this.refuseTooFewSpots(classId, changes.totalSpots ?? weekly.totalSpots);

      const before = arrangementOf(weekly);
      Object.assign(weekly, changes);
      await refuseTutorClash(this.database, classId);
      await refuseMemberClash(this.database, classId);
      await this.planner.replan(classId);
      await this.outbox.record('class.changed', { classId, fields, before, after: arrangementOf(weekly) });
      await this.lifecycle.activateIfReady(classId);
      await this.offers.offerFreeSeats(classId);
    });
  }

  /** Only `changed` fields are held to today's rules, so a class of an archived type can still be edited. */
  private async refuseUnfit(
    { classTypeId, track, tutorId, firstDate, lastDate }: Omit<ClassBody, 'day' | 'time' | 'lessonMinutes'>,
    changed: string[],
  ): Promise<ClassType> {
    const type = await this.em.findOne(ClassType, classTypeId);
    if (!type) throw invalid({ classTypeId: 'Class type not found' });
    if (changed.includes('classTypeId') && !type.isActive)
      throw refusal('class_type_archived', undefined, 'classTypeId');

    const language = capitalise(type.language);
    const isAffected = (field: string): boolean => changed.includes(field) || changed.includes('classTypeId');
    if (track && isAffected('track') && parseTrack(track)?.language !== type.language) {
      throw invalid({ track: `This is not a ${language} level` });
    }
    if (tutorId && isAffected('tutorId')) {
      const tutor = await this.em.findOne(Tutor, tutorId);
      if (!tutor) throw invalid({ tutorId: 'Tutor not found' });
      if (!tutor.isActive) throw invalid({ tutorId: `${tutor.name} is no longer teaching` });
      if (!tutor.languages.includes(type.language))
        throw invalid({ tutorId: `${tutor.name} does not teach ${language}` });
    }
    if (firstDate && lastDate && lastDate < firstDate)
      throw invalid({ lastDate: 'The last date is before the first date' });
    if (lastDate && changed.includes('lastDate')) {
      const today = schoolMoment(this.clock.now(), (await this.settings.read()).timeZone).date;
      if (lastDate < today) throw invalid({ lastDate: 'The last date is in the past' });
    }
    return type;
  }

  private async refuseTooFewSpots(classId: string, totalSpots: number): Promise<void> {
    const { enrolled, offered } = await this.seats.count(classId);
    if (totalSpots >= enrolled + offered) return;
    const sentence =
      totalSpots < enrolled
        ? `Cannot reduce capacity below current enrollment (${enrolled} students)`
        : `Cannot reduce capacity below ${enrolled + offered}: open offers are holding seats`;
    throw conflict('capacity_too_low', sentence, 'totalSpots');
  }
}
