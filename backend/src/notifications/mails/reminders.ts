/** The day before a lesson. The reminder sweep owes these. */
import { sql, type Sql } from '../../platform/database/sql.ts';
import type { MailTools } from '../delivery/mail-tools.ts';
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

/**
 * The lesson, if it is still on, ahead and at the time that the reminder was owed for. Thousands may be due at once, so
 * each table is read by its key, which leaves the database next to nothing to plan.
 */
async function readLesson<Extra>(
  { lessonId, startsAt }: ReminderFacts,
  extraColumn: Sql,
  { database, clock }: MailTools,
): Promise<Maybe<Lesson & Extra>> {
  const lesson = await database.row<Lesson & Extra>(sql`
    select (select name from class_types where id = c.class_type_id) as "className", c.track, lesson.note,
      (select name from tutors where id = lesson.tutor_id) as "tutorName", c.meeting_link as "meetingLink",
      lesson.starts_at as "startsAt", extract(epoch from lesson.ends_at - lesson.starts_at)::int / 60 as "lessonMinutes",
      ${extraColumn}
    from lessons lesson join classes c on c.id = lesson.class_id
    where lesson.id = ${lessonId} and lesson.cancelled_by is null and c.status = 'active'`);
  return lesson && lesson.startsAt.getTime() === Date.parse(startsAt) && lesson.startsAt > clock.now() && lesson;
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
  async load({ facts: owed, enrollmentId, userId, unsubscribeToken }, tools) {
    const ifStillDue = sql`(
      select (select name from learners where id = e.learner_id) from enrollments e
      where e.id = ${enrollmentId} and e.status = 'enrolled' and (select ${WANTS_REMINDERS} from users u where id = ${userId})
    ) as "learnerName"`;
    const lesson = await readLesson<{ learnerName: string | null }>(owed, ifStillDue, tools);
    return lesson && lesson.learnerName && { ...lesson, learnerName: lesson.learnerName, unsubscribeToken };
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
  async load({ facts: owed, tutorId }, tools) {
    const ifStillTheirs = sql`
      case when lesson.tutor_id = ${tutorId} then
        (select count(*) from enrollments where class_id = c.id and status = 'enrolled')
      end as learners`;
    const lesson = await readLesson<{ learners: number | null }>(owed, ifStillTheirs, tools);
    return lesson && lesson.learners !== null && { ...lesson, learners: lesson.learners };
  },
  write: (lesson, v) =>
    writeReminder(v, lesson, v.say('You are teaching this lesson.', '以下課堂由你任教。', '以下课程由你任教。'), [
      fact(v.say('Learners', '學員人數', '学员人数'), String(lesson.learners)),
    ]),
  sample: { ...SAMPLE_LESSON, learners: 4 },
});
