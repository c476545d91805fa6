import { Injectable } from '@nestjs/common';
import { difference, uniq, uniqBy } from 'es-toolkit/array';
import { gridOf } from '../../contract/marks.ts';
import type { ChangedTutor, MergedTutor, TutorChanges, TutorView } from '../../contract/tutors.ts';
import { minuteOf, weekMinute } from '../../contract/week.ts';
import { meetingsWords } from '../../contract/wording.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { currentLocale, say, sayMoment } from '../../platform/wording.ts';
import { misfitsOf, type Teaching } from '../../tutors/fitness.ts';
import { Tutors } from '../../tutors/tutors.ts';
import { ProposalStore } from '../proposals/proposal-store.ts';
import { db } from '../tables.ts';

/** Changing and merging tutors, with what that means for the classes that they teach. Warnings stop nothing. */
@Injectable()
export class TutorEdits {
  constructor(
    private readonly database: Database,
    private readonly tutors: Tutors,
    private readonly store: ProposalStore,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  change(tutorId: string, changes: TutorChanges): Promise<ChangedTutor> {
    return this.withWarnings(tutorId, () => this.tutors.change(tutorId, changes));
  }

  merge(tutorId: string, duplicateId: string): Promise<MergedTutor> {
    return this.database.transaction(async () => {
      await this.store.lock();
      const count = (table: 'classes' | 'lessons' | 'applications', id = duplicateId): Promise<number> =>
        this.database.count(db.selectFrom(table).select('id').where('tutorId', '=', id));
      const moved = {
        classes: await count('classes'),
        lessons: await count('lessons'),
        applications: await count('applications'),
      };
      const ownClasses = await count('classes', tutorId);
      const tutor = await this.withWarnings(tutorId, () => this.tutors.merge(tutorId, duplicateId));
      // Deleting a tutor silently unassigns whatever was left behind.
      if ((await count('classes', tutorId)) < ownClasses + moved.classes)
        throw new Error('A merge left classes behind');
      return { ...tutor, moved };
    });
  }

  @OnEvents({
    name: 'proposals.follow-merged-tutor',
    queue: 'housekeeping',
    events: ['tutor.merged'],
    joinsChange: true,
  })
  async moveProposals({ payload: { tutorId, duplicateId } }: RecordedEvent<'tutor.merged'>): Promise<void> {
    await this.database.run(db.updateTable('proposals').set({ tutorId }).where('tutorId', '=', duplicateId));
  }

  /** Only what the edit brings about is a warning, so that an old exception is not raised at every save. */
  private withWarnings(tutorId: string, edit: () => Promise<TutorView>): Promise<ChangedTutor> {
    return this.database.transaction(async () => {
      const before = await this.tutors.view(tutorId);
      const known = await this.misfits(before);
      const after = await edit();
      const renamed = known.map((sentence) => sentence.replaceAll(before.name, () => after.name));
      return { ...after, warnings: difference(await this.misfits(after), renamed) };
    });
  }

  /** A sentence for each of the tutor's classes, and each coming lesson of another's class, that they do not suit. */
  private async misfits(view: TutorView): Promise<string[]> {
    const tutor = { ...view, gridLastMinute: minuteOf(view.gridLastTime) };
    const school = await this.settings.read();
    const [{ timeZone }, grid] = [school, gridOf(school)];
    const taught = db
      .selectFrom('classes as c')
      .innerJoin('class_types as type', 'type.id', 'c.classTypeId')
      .select(['type.name', 'type.language', 'c.lessonMinutes']);
    const weekly = await this.database.rows(
      taught
        .select('c.meetings')
        .where('c.tutorId', '=', tutor.id)
        .where('c.endedAt', 'is', null)
        .orderBy('c.weekday')
        .orderBy('c.startMinute'),
    );
    const single = await this.database.rows(
      taught
        .innerJoin('lessons', 'lessons.classId', 'c.id')
        .select('lessons.startsAt')
        .where('lessons.tutorId', '=', tutor.id)
        .where('c.tutorId', 'is distinct from', tutor.id)
        .where('lessons.cancelledBy', 'is', null)
        .where('lessons.startsAt', '>', this.clock.now())
        .orderBy('lessons.startsAt'),
    );
    const about = (name: string, when: string, teaching: Teaching): string[] =>
      misfitsOf(tutor, teaching).map(({ sentence }) =>
        say(`${name}, ${when}: ${sentence}`, `${name}（${when}）：${sentence}`, `${name}（${when}）：${sentence}`),
      );
    // A class and its copy for the next term share an hour, and count once.
    const classes = uniqBy(weekly, ({ meetings }) => meetings.map(weekMinute).join());
    return [
      ...classes.flatMap(({ name, language, meetings, lessonMinutes }) =>
        uniq(
          meetings.flatMap((meeting) =>
            about(name, meetingsWords(meetings, currentLocale()), {
              language,
              time: { ...meeting, lessonMinutes, grid },
            }),
          ),
        ),
      ),
      ...single.flatMap(({ name, language, startsAt, lessonMinutes }) =>
        about(name, sayMoment(startsAt, timeZone), {
          language,
          time: { ...schoolMoment(startsAt, timeZone), lessonMinutes, grid },
        }),
      ),
      ...misfitsOf(tutor, { weeklyClasses: classes.length }).flatMap(({ kind, sentence }) =>
        kind === 'load' ? sentence : [],
      ),
    ];
  }
}
