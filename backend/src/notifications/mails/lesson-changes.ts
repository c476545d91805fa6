/** Single lessons change, or a closure takes many at once. Each person gets one mail for one action by staff. */
import { LESSON_EVENTS, type LessonChange, type LessonState } from '../../classes/lessons/events.ts';
import { DAY, HOUR } from '../../platform/clock.ts';
import { sql } from '../../platform/database/sql.ts';
import type { MailTools } from '../delivery/mail-tools.ts';
import { aside, present } from '../letters/letter.ts';
import { writeChanges, type ChangedLesson, type State } from './lesson-wording.ts';
import { defineMail, type Mail, type Owed } from './mail.ts';
import { myClassesButton } from './places.ts';
import { SAMPLE_START } from './samples.ts';

interface Facts {
  /** Lets the log find a mail about several classes under each of them. */
  classIds: string[];
  lessons: Pick<LessonChange, 'lessonId' | 'before'>[];
}

type Row = State &
  Pick<ChangedLesson, 'className' | 'learners' | 'note'> & { old: LessonState | null; oldTutor: string | null };

function onEveryAction(
  owe: (changes: LessonChange[], tools: MailTools) => Promise<Owed<Facts>[]>,
): Mail<unknown, Facts>['on'] {
  const trigger = ({ payload }: { payload: { changes: LessonChange[] } }, tools: MailTools): Promise<Owed<Facts>[]> =>
    owe(
      payload.changes.filter(({ isPast }) => !isPast),
      tools,
    );
  return Object.fromEntries(LESSON_EVENTS.map((name) => [name, trigger]));
}

function owedFor(changes: LessonChange[]): Owed<Facts> {
  const classIds = [...new Set(changes.map(({ classId }) => classId))];
  return {
    classId: classIds.length === 1 ? classIds[0] : undefined,
    facts: { classIds, lessons: changes.map(({ lessonId, before }) => ({ lessonId, before })) },
  };
}

function isNews({ before, now }: ChangedLesson, at: Date): boolean {
  if (!before) return !now.isCancelled && now.endsAt > at;
  if (before.endsAt <= at && now.endsAt <= at) return false;
  if (before.isCancelled || now.isCancelled) return before.isCancelled !== now.isCancelled;
  return +before.startsAt !== +now.startsAt || +before.endsAt !== +now.endsAt || before.tutorId !== now.tutorId;
}

/** Sets the old beside what holds now, so that a mail which was delayed past a second change is still true. */
async function readChanges(
  { lessons }: Facts,
  userId: string | null,
  { database, clock }: MailTools,
): Promise<ChangedLesson[]> {
  const rows = await database.rows<Row>(sql`
    select t.name as "className", lesson.note, lesson.starts_at as "startsAt", lesson.ends_at as "endsAt",
      lesson.cancelled_by is not null as "isCancelled", closure.name as "closureName", lesson.tutor_id as "tutorId",
      tutor.name as "tutorName", changed.before as old,
      (select name from tutors where id = (changed.before->>'tutorId')::uuid) as "oldTutor",
      array(
        select l.name from learners l join enrollments e on e.learner_id = l.id
        where l.user_id = ${userId} and e.class_id = c.id and e.status = 'enrolled' order by e.place
      ) as learners
    from jsonb_to_recordset(${JSON.stringify(lessons)}) as changed ("lessonId" uuid, before jsonb)
      join lessons lesson on lesson.id = changed."lessonId"
      join classes c on c.id = lesson.class_id and c.status <> 'cancelled'
      join class_types t on t.id = c.class_type_id
      left join tutors tutor on tutor.id = lesson.tutor_id
      left join closures closure on closure.id = lesson.closure_id
    order by lesson.starts_at, lesson.id`);
  return rows
    .map(({ className, learners, note, old, oldTutor, ...now }) => {
      const before = old && {
        ...old,
        startsAt: new Date(old.startsAt),
        endsAt: new Date(old.endsAt),
        tutorName: oldTutor,
      };
      return { className, learners, note, before, now };
    })
    .filter((lesson) => isNews(lesson, clock.now()));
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
  };
}

export const lessonsChanged = defineMail<ChangedLesson[], Facts>({
  kind: 'lessons_changed',
  audience: 'account',
  on: onEveryAction(async (changes, { database }) => {
    const byClass = Map.groupBy(changes, ({ classId }) => classId);
    const families = await database.rows<{ userId: string; classIds: string[] }>(sql`
      select l.user_id as "userId", array_agg(distinct e.class_id) as "classIds"
      from enrollments e join learners l on l.id = e.learner_id
      where e.class_id = any(${[...byClass.keys()]}) and e.status = 'enrolled' group by l.user_id`);
    return families.map(({ userId, classIds }) => ({
      userId,
      ...owedFor(classIds.flatMap((id) => byClass.get(id) ?? [])),
    }));
  }),
  async load({ userId, facts }, tools) {
    const lessons = (await readChanges(facts, userId, tools)).filter(({ learners }) => learners.length > 0);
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
      before: sampleState(0),
      now: sampleState(2),
    },
  ],
});

export const tutorLessonsChanged = defineMail<ChangedLesson[], Facts>({
  kind: 'tutor_lessons_changed',
  audience: 'tutor',
  on: onEveryAction(async (changes) => {
    const tutorsOf = ({ before, after }: LessonChange): string[] => present([before?.tutorId, after.tutorId]);
    return [...new Set(changes.flatMap(tutorsOf))].map((tutorId) => ({
      tutorId,
      ...owedFor(changes.filter((change) => tutorsOf(change).includes(tutorId))),
    }));
  }),
  async load({ facts }, tools) {
    const lessons = await readChanges(facts, null, tools);
    return lessons.length > 0 && lessons;
  },
  write: (lessons, v) => writeChanges(lessons, v, []),
  sample: ['Mandarin', 'Cantonese'].map((className, day) => ({
    className,
    learners: [],
    note: null,
    before: sampleState(day),
    now: { ...sampleState(day), isCancelled: true, closureName: 'Sample typhoon' },
  })),
});
