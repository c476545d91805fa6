/** Single lessons change, or a closure takes many at once. */
import { partition, takeRightWhile } from 'es-toolkit/array';
import {
  LESSON_EVENTS,
  type LessonAudience,
  type LessonChange,
  type LessonState,
} from '../../classes/lessons/events.ts';
import { DAY, HOUR } from '../../platform/clock.ts';
import { anyOf, arrayOf } from '../../platform/database/queries.ts';
import { aside, present } from '../letters/letter.ts';
import { db } from '../tables.ts';
import { writeChanges, type ChangedLesson, type State } from './lesson-wording.ts';
import type { MailTools } from './mail-tools.ts';
import { defineMail, type DueMail, type Mail, type Owed } from './mail.ts';
import { myClassesButton, type Room } from './places.ts';
import { SAMPLE_START } from './samples.ts';
import { owedAlike } from './unheard.ts';

type Changed = LessonChange & { classTypeId?: string };

interface Facts {
  /** Lets the log find a mail about several classes under each of them. */
  classIds: string[];
  lessons: Pick<Changed, 'lessonId' | 'before' | 'classTypeId'>[];
}

type Audience = Omit<LessonAudience, 'changes'> & { changes: Changed[] };

/** An event that names no audience is for the lessons' learners and tutors. */
async function audienceOf(all: LessonChange[], { database }: MailTools): Promise<Audience> {
  const changes = all.filter(({ isPast }) => !isPast);
  const families = await database.rows(
    db
      .selectFrom('lesson_roster as r')
      .innerJoin('learners as l', 'l.id', 'r.learnerId')
      .select((eb) => ['l.userId', eb.fn.agg<string[]>('array_agg', ['r.lessonId']).as('lessonIds')])
      .where('r.lessonId', '=', anyOf(changes.map(({ lessonId }) => lessonId)))
      .groupBy('l.userId'),
  );
  const tutorsOf = ({ before, after }: LessonChange): string[] => present([before?.tutorId, after.tutorId]);
  const tutors = [...new Set(changes.flatMap(tutorsOf))].map((tutorId) => ({
    tutorId,
    lessonIds: changes.filter((change) => tutorsOf(change).includes(tutorId)).map(({ lessonId }) => lessonId),
  }));
  return { changes, families, tutors };
}

function triggersFor(people: 'families' | 'tutors'): Mail<unknown, Facts>['on'] {
  const owe = async (audience: Audience): Promise<Owed<Facts>[]> => {
    const byId = new Map(audience.changes.map((change) => [change.lessonId, change]));
    return audience[people].map(({ lessonIds, ...person }) => {
      const changes = present([...new Set(lessonIds)].map((id) => byId.get(id)));
      const classIds = [...new Set(changes.map(({ classId }) => classId))];
      const lessons = changes.map(({ lessonId, before, classTypeId }) => ({ lessonId, before, classTypeId }));
      return { ...person, classId: classIds.length === 1 ? classIds[0] : undefined, facts: { classIds, lessons } };
    });
  };
  const unaddressed = async (
    { payload }: { payload: { changes: LessonChange[] } },
    tools: MailTools,
  ): Promise<Owed<Facts>[]> => owe(await audienceOf(payload.changes, tools));
  return {
    ...Object.fromEntries(LESSON_EVENTS.map((name) => [name, unaddressed])),
    'timetable.changed': ({ payload }) => owe(payload),
  };
}

function isNews({ before, now }: ChangedLesson, at: Date): boolean {
  if (!before) return !now.isCancelled && now.endsAt > at;
  if (before.endsAt <= at && now.endsAt <= at) return false;
  if (before.isCancelled || now.isCancelled) return before.isCancelled !== now.isCancelled;
  return (
    +before.startsAt !== +now.startsAt ||
    +before.endsAt !== +now.endsAt ||
    before.tutorId !== now.tutorId ||
    before.roomId !== now.roomId
  );
}

/**
 * Of several notices about one lesson that nobody has heard, the last speaks for all, from where the first began. So a
 * closure that is undone before a family is told leaves nothing to tell.
 */
async function stillToSay(mail: DueMail<Facts>, tools: MailTools): Promise<Facts['lessons']> {
  const owed = await owedAlike(mail, tools);
  return mail.facts.lessons.flatMap((lesson) => {
    const mentions = owed.flatMap(({ facts, ...part }) =>
      facts.lessons.filter(({ lessonId }) => lessonId === lesson.lessonId).map(({ before }) => ({ ...part, before })),
    );
    const [earlier, [own, later]] = partition(mentions, ({ position }) => position < mail.position);
    if (own?.isUnheard && later) return [];
    const { before } = takeRightWhile(earlier, ({ isUnheard }) => isUnheard)[0] ?? lesson;
    return { ...lesson, before };
  });
}

/** Sets the old beside what holds now, so that a mail which was delayed past a second change is still true. */
async function readChanges(
  lessons: Facts['lessons'],
  userId: string | null,
  { database, clock }: MailTools,
): Promise<ChangedLesson[]> {
  const rows = await database.rows(
    db
      .selectFrom('lessons as lesson')
      .innerJoin('classes as c', 'c.id', 'lesson.classId')
      .leftJoin('closures as closure', 'closure.id', 'lesson.closureId')
      .select(['lesson.id', 'c.classTypeId', 'lesson.note', 'lesson.startsAt', 'lesson.endsAt', 'lesson.tutorId'])
      .select(['c.name', 'c.meetingLink', 'lesson.roomId', 'lesson.cancelledBy', 'closure.name as closureName'])
      .select((eb) =>
        arrayOf(
          eb
            .selectFrom('lesson_roster as r')
            .innerJoin('learners as l', 'l.id', 'r.learnerId')
            .select('l.name')
            .whereRef('r.lessonId', '=', 'lesson.id')
            .where('l.userId', 'is not distinct from', userId)
            .orderBy('l.createdAt'),
        ).as('learners'),
      )
      .select((eb) =>
        arrayOf(
          eb
            .selectFrom('held_seats as seat')
            .innerJoin('learners as l', 'l.id', 'seat.learnerId')
            .select('l.name')
            .whereRef('seat.classId', '=', 'lesson.classId')
            .where('seat.status', '=', 'enrolled')
            .where('l.userId', 'is not distinct from', userId)
            .orderBy('l.createdAt'),
        ).as('members'),
      )
      .where('lesson.id', '=', anyOf(lessons.map(({ lessonId }) => lessonId))),
  );
  const named = await database.rows(
    db
      .selectFrom('tutors')
      .select(['id', 'name'])
      .unionAll(db.selectFrom('class_types').select(['id', 'name'])),
  );
  const rooms = await database.rows(db.selectFrom('rooms').select(['id', 'name', 'address']));
  const nameOf = (id: string | null | undefined): string | null => named.find((each) => each.id === id)?.name ?? null;
  const stateOf = (state: LessonState | Omit<State, 'tutorName' | keyof Room>): State => {
    const room = rooms.find(({ id }) => id === state.roomId);
    return {
      ...state,
      roomId: state.roomId ?? null,
      roomName: room?.name ?? null,
      roomAddress: room?.address ?? null,
      startsAt: new Date(state.startsAt),
      endsAt: new Date(state.endsAt),
      tutorName: nameOf(state.tutorId),
    };
  };
  return lessons
    .flatMap(({ lessonId, before, classTypeId }) => {
      const row = rows.find(({ id }) => id === lessonId);
      // For members whose seat does not cover the day that it has moved to, it is off.
      const isLost =
        row?.learners.length === 0 && row.members.length > 0 && before && +new Date(before.startsAt) !== +row.startsAt;
      // Without a row, the lesson was deleted with its class.
      const now =
        row && !isLost ? { ...row, isCancelled: row.cancelledBy !== null } : before && { ...before, isCancelled: true };
      if (!now) return [];
      const className = row?.name ?? nameOf(row?.classTypeId ?? classTypeId) ?? '';
      return {
        className,
        learners: (isLost ? row.members : row?.learners) ?? [],
        note: row?.note ?? null,
        meetingLink: row?.meetingLink ?? null,
        before: before && stateOf(before),
        now: stateOf(now),
      };
    })
    .filter((lesson) => isNews(lesson, clock.now()))
    .toSorted((one, other) => +one.now.startsAt - +other.now.startsAt);
}

function sampleState(daysLater: number): State {
  const startsAt = new Date(+SAMPLE_START + daysLater * DAY);
  return {
    startsAt,
    endsAt: new Date(+startsAt + HOUR),
    isCancelled: false,
    closureName: null,
    tutorId: null,
    tutorName: null,
    roomName: null,
    roomAddress: null,
  };
}

export const lessonsChanged = defineMail<ChangedLesson[], Facts>({
  kind: 'lessons_changed',
  audience: 'account',
  topic: 'change',
  on: triggersFor('families'),
  async load(mail, tools) {
    const lessons = (await readChanges(await stillToSay(mail, tools), mail.userId, tools)).filter(
      ({ learners }) => learners.length > 0,
    );
    return lessons.length > 0 && lessons;
  },
  write: (lessons, v) =>
    writeChanges(lessons, v, [
      myClassesButton(v),
      aside(
        v.say(
          'If you subscribe to your calendar in My Classes, it follows this change by itself.',
          '如你已在「我的課程」訂閱日曆，日曆會自動更新。',
          '如果你已在“我的课程”订阅日历，日历会自动更新。',
        ),
      ),
    ]),
  sample: [
    {
      className: 'Mandarin',
      learners: ['Sample Learner'],
      note: 'A sample note from staff.',
      meetingLink: null,
      before: sampleState(0),
      now: sampleState(2),
    },
  ],
});

export const tutorLessonsChanged = defineMail<ChangedLesson[], Facts>({
  kind: 'tutor_lessons_changed',
  audience: 'tutor',
  topic: 'change',
  on: triggersFor('tutors'),
  async load(mail, tools) {
    const lessons = await readChanges(await stillToSay(mail, tools), null, tools);
    return lessons.length > 0 && lessons;
  },
  write: (lessons, v) => writeChanges(lessons, v, []),
  sample: ['Mandarin', 'Cantonese'].map((className, day) => ({
    className,
    learners: [],
    note: null,
    meetingLink: null,
    before: sampleState(day),
    now: { ...sampleState(day), isCancelled: true, closureName: 'Sample typhoon' },
  })),
});
