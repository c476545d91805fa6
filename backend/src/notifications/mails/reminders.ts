/** The day before a lesson. The reminder sweep owes these. */
import { sql, type Sql } from '../../platform/database/sql.ts';
import { fact, facts, notice, text, type Fact, type Maybe } from '../letters/letter.ts';
import { course, label, level, minutes } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import { defineMail, type Draft } from './mail.ts';
import { meetingFact, myClassesButton, type ClassFacts } from './places.ts';
import { SAMPLE_CLASS, SAMPLE_START } from './samples.ts';

export interface ReminderFacts {
  lessonId: string;
  startsAt: string;
}

interface Lesson extends Pick<ClassFacts, 'className' | 'track' | 'tutorName' | 'meetingLink' | 'lessonMinutes'> {
  startsAt: Date;
  note: string | null;
}

export const WANTS_REMINDERS = sql`u.prefs->'reminders' is distinct from 'false'`;

const LESSON_COLUMNS = sql`
  t.name as "className", c.track, tutor.name as "tutorName", c.meeting_link as "meetingLink", lesson.note,
  lesson.starts_at as "startsAt", extract(epoch from lesson.ends_at - lesson.starts_at)::int / 60 as "lessonMinutes"`;

const LESSONS = sql`
  lessons lesson join classes c on c.id = lesson.class_id join class_types t on t.id = c.class_type_id
  left join tutors tutor on tutor.id = lesson.tutor_id`;

function isStillAhead({ lessonId, startsAt }: ReminderFacts, now: Date): Sql {
  return sql`
    lesson.id = ${lessonId} and lesson.starts_at = ${startsAt} and lesson.starts_at > ${now}
    and lesson.cancelled_by is null and c.status = 'active'`;
}

function writeReminder(v: Voice, lesson: Lesson, intro: string, people: Maybe<Fact>[]): Draft {
  const [name, moment] = [course(v, lesson.className), v.moment(lesson.startsAt)];
  return {
    subject: v.say(`Reminder: ${name}, ${moment}`, `上課提醒：${name}，${moment}`, `上课提醒：${name}，${moment}`),
    heading: v.say('Your next lesson', '上課提醒', '上课提醒'),
    blocks: [
      text(intro),
      lesson.note && notice(lesson.note),
      facts([
        fact(label(v, 'when'), v.when(lesson.startsAt)),
        fact(label(v, 'course'), name),
        fact(label(v, 'level'), level(v, lesson.track)),
        fact(label(v, 'length'), minutes(v, lesson.lessonMinutes)),
        ...people,
        meetingFact(v, lesson.meetingLink),
      ]),
    ],
  };
}

const SAMPLE_LESSON: Lesson = { ...SAMPLE_CLASS, startsAt: SAMPLE_START, note: null };

export const reminder = defineMail<Lesson & { learnerName: string; unsubscribeToken: string }, ReminderFacts>({
  kind: 'reminder',
  audience: 'account',
  async load({ facts: owed, learnerId, unsubscribeToken }, { database, clock }) {
    const lesson = await database.row<Lesson & { learnerName: string }>(sql`
      select ${LESSON_COLUMNS}, l.name as "learnerName"
      from ${LESSONS}
        join enrollments e on e.class_id = c.id and e.learner_id = ${learnerId} and e.status = 'enrolled'
        join learners l on l.id = e.learner_id join users u on u.id = l.user_id
      where ${isStillAhead(owed, clock.now())} and ${WANTS_REMINDERS}`);
    return lesson && { ...lesson, unsubscribeToken };
  },
  write({ learnerName, unsubscribeToken, ...lesson }, v) {
    const whom = v.whom(learnerName);
    const intro = v.say(`${v.who(learnerName, 'has')} a lesson coming up.`, `${whom}即將有課堂。`, `${whom}即将有课。`);
    const draft = writeReminder(v, lesson, intro, [fact(label(v, 'tutor'), lesson.tutorName)]);
    return { ...draft, blocks: [...draft.blocks, myClassesButton(v)], unsubscribeToken };
  },
  sample: { ...SAMPLE_LESSON, learnerName: 'Sample Learner', unsubscribeToken: 'sample' },
});

export const tutorReminder = defineMail<Lesson & { learners: number }, ReminderFacts>({
  kind: 'tutor_reminder',
  audience: 'tutor',
  load: ({ facts: owed, tutorId }, { database, clock }) =>
    database.row(sql`
      select ${LESSON_COLUMNS}, (select count(*) from enrollments where class_id = c.id and status = 'enrolled') as learners
      from ${LESSONS} where ${isStillAhead(owed, clock.now())} and lesson.tutor_id = ${tutorId}`),
  write: (lesson, v) =>
    writeReminder(v, lesson, v.say('You are teaching this lesson.', '以下課堂由你任教。', '以下课程由你任教。'), [
      fact(v.say('Learners', '學員人數', '学员人数'), String(lesson.learners)),
    ]),
  sample: { ...SAMPLE_LESSON, learners: 4 },
});
