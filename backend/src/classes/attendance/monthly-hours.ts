import { Injectable, type StreamableFile } from '@nestjs/common';
import type { TutorHours } from '../../contract/lessons.ts';
import { trackLabel } from '../../contract/tracks.ts';
import { timeLabel } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { csvFile } from '../../platform/http/csv.ts';
import { addDays, instantOf, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { LESSON_LEARNERS } from '../lessons/lesson.queries.ts';

const NO_TUTOR = 'No tutor';
const MINUTES = sql`(extract(epoch from lesson.ends_at - lesson.starts_at) / 60)::int`;

interface TaughtLesson {
  tutorName: string | null;
  startsAt: Date;
  className: string;
  track: string | null;
  minutes: number;
  hasSubstitute: boolean;
  isMakeUp: boolean;
  learners: number;
  /** Null if nobody was marked. */
  attended: number | null;
}

/** Lessons that have ended and were not cancelled, credited to the tutor of each lesson rather than of its class. */
@Injectable()
export class MonthlyHours {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async totals(month: string): Promise<TutorHours[]> {
    return this.database.rows<TutorHours>(sql`
      select tutor.id as "tutorId", tutor.name as "tutorName", count(*) as lessons,
        count(tutor.id) filter (where lesson.has_substitute) as "asSubstitute", sum(${MINUTES}) as minutes
      from lessons lesson left join tutors tutor on tutor.id = lesson.tutor_id
      where ${await this.taughtIn(month)} group by tutor.id order by tutor.name, tutor.id`);
  }

  async totalsFile(month: string): Promise<StreamableFile> {
    const rows = (await this.totals(month)).map(({ tutorName, lessons, asSubstitute, minutes }) => [
      month,
      tutorName ?? NO_TUTOR,
      lessons,
      asSubstitute,
      minutes / 60,
    ]);
    return csvFile(`hours-${month}.csv`, ['Month', 'Tutor', 'Lessons', 'As substitute', 'Hours'], rows);
  }

  async lessonsFile(month: string): Promise<StreamableFile> {
    const { timeZone } = await this.settings.read();
    const lessons = await this.database.rows<TaughtLesson>(sql`
      select tutor.name as "tutorName", lesson.starts_at as "startsAt", t.name as "className", c.track, ${MINUTES} as minutes,
        lesson.has_substitute and tutor.id is not null as "hasSubstitute", lesson.week is null as "isMakeUp",
        (select count(*) from (${LESSON_LEARNERS}) as learner) as learners,
        (select sum((status in ('present', 'late'))::int) from attendance where lesson_id = lesson.id) as attended
      from lessons lesson left join tutors tutor on tutor.id = lesson.tutor_id
      join classes c on c.id = lesson.class_id join class_types t on t.id = c.class_type_id
      where ${await this.taughtIn(month)} order by tutor.name, tutor.id, lesson.starts_at`);
    const rows = lessons.map((lesson) => {
      const { date, startMinute } = schoolMoment(lesson.startsAt, timeZone);
      return [
        lesson.tutorName ?? NO_TUTOR,
        date,
        timeLabel(startMinute),
        lesson.className,
        trackLabel(lesson.track),
        lesson.minutes / 60,
        lesson.hasSubstitute ? 'Yes' : '',
        lesson.isMakeUp ? 'Yes' : '',
        lesson.learners,
        lesson.attended,
      ];
    });
    const header = [
      'Tutor',
      'Date',
      'Time',
      'Course',
      'Level',
      'Hours',
      'Substitute',
      'Make-up',
      'Learners',
      'Attended',
    ];
    return csvFile(`lessons-${month}.csv`, header, rows);
  }

  private async taughtIn(month: string): Promise<Sql> {
    const { timeZone } = await this.settings.read();
    const nextMonth = addDays(`${month}-01`, 31).slice(0, 7);
    return sql`
      lesson.cancelled_by is null and lesson.ends_at <= ${this.clock.now()}
      and lesson.starts_at >= ${instantOf(`${month}-01`, 0, timeZone)}
      and lesson.starts_at < ${instantOf(`${nextMonth}-01`, 0, timeZone)}`;
  }
}
