/** The day before a lesson. The reminder sweep owes these. */
import { MINUTE } from '../../platform/clock.ts';
import { json } from '../../platform/database/queries.ts';
import { type Block, fact, type Fact, facts, type Maybe, notice, text } from '../letters/letter.ts';
import { course, label, level, minutes } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import { db } from '../tables.ts';
import type { MailTools } from './mail-tools.ts';
import { defineMail, type Draft } from './mail.ts';
import { meetingFact, myClassesButton, roomLines, whereWords, type ClassFacts, type Room } from './places.ts';
import { SAMPLE_CLASS, SAMPLE_START } from './samples.ts';

export interface ReminderFacts {
  lessonId: string;
  startsAt: string;
}

interface Lesson extends Pick<
  ClassFacts,
  'className' | 'track' | 'tutorId' | 'tutorName' | 'meetingLink' | 'lessonMinutes' | keyof Room
> {
  startsAt: Date;
  note: string | null;
}

const EXPECTED = db.selectFrom('lesson_roster as roster').where('roster.isOnLeave', '=', false);

/** Who is expected at each lesson, and wants to be reminded of it. */
export const REMINDED = EXPECTED.innerJoin('learners as l', 'l.id', 'roster.learnerId')
  .innerJoin('users as u', 'u.id', 'l.userId')
  .select([
    'roster.lessonId',
    'roster.learnerId',
    'roster.enrollmentId',
    'roster.guestId',
    'l.userId',
    'l.name as learnerName',
  ])
  .where('u.isInvited', '=', true)
  .where((eb) => eb.not(eb('u.prefs', '@>', json({ reminders: false }))));

const LESSONS = db
  .selectFrom('lessons as lesson')
  .innerJoin('classes as c', 'c.id', 'lesson.classId')
  .innerJoin('class_types as t', 't.id', 'c.classTypeId')
  .leftJoin('tutors as tutor', 'tutor.id', 'lesson.tutorId')
  .leftJoin('rooms as room', 'room.id', 'lesson.roomId')
  .select((eb) => eb.fn.coalesce('c.name', 't.name').as('className'))
  .select([
    'c.track',
    'c.meetingLink',
    'tutor.name as tutorName',
    'room.name as roomName',
    'room.address as roomAddress',
  ])
  .select(['lesson.tutorId', 'lesson.startsAt', 'lesson.endsAt', 'lesson.note'])
  .where('lesson.cancelledBy', 'is', null)
  .where('c.status', '=', 'active');

/** The lesson, if it is still on, ahead and at the time that the reminder was owed for. */
async function readLesson(
  { lessonId, startsAt }: ReminderFacts,
  { database, clock }: MailTools,
): Promise<Maybe<Lesson>> {
  const lesson = await database.row(LESSONS.where('lesson.id', '=', lessonId));
  if (!lesson || +lesson.startsAt !== Date.parse(startsAt) || lesson.startsAt <= clock.now()) return undefined;
  return { ...lesson, lessonMinutes: (+lesson.endsAt - +lesson.startsAt) / MINUTE };
}

function writeReminder(v: Voice, lesson: Lesson, intro: string, people: Maybe<Fact>[]): Draft {
  const [name, moment] = [course(v, lesson.className), v.moment(lesson.startsAt)];
  return {
    subject: v.say(`Reminder: ${name}, ${moment}`, `上課提醒：${name}，${moment}`, `上课提醒：${name}，${moment}`),
    heading: v.say('Your next lesson', '上課提醒', '上课提醒'),
    short: [
      intro,
      v.labelled(name, v.whenInline(lesson.startsAt)),
      v.labelled(label(v, 'place'), whereWords(v, lesson)),
      lesson.note,
    ],
    blocks: [
      text(intro),
      lesson.note && notice(lesson.note),
      facts([
        fact(label(v, 'when'), v.when(lesson.startsAt)),
        fact(label(v, 'place'), roomLines(v, lesson)),
        fact(label(v, 'course'), name),
        fact(label(v, 'level'), level(v, lesson.track)),
        fact(label(v, 'length'), minutes(v, lesson.lessonMinutes)),
        ...people,
        meetingFact(v, lesson.meetingLink),
      ]),
    ],
  };
}

const SAMPLE: Lesson = { ...SAMPLE_CLASS, startsAt: SAMPLE_START, note: null };

interface Reminded extends Lesson {
  learnerName: string;
  /** The page on which a member reports leave from this lesson. */
  leavePath: Maybe<string>;
  unsubscribeToken: string;
}

export const reminder = defineMail<Reminded, ReminderFacts>({
  kind: 'reminder',
  audience: 'account',
  topic: 'reminder',
  async load({ facts: owed, learnerId, unsubscribeToken }, tools) {
    const [lesson, learner] = await Promise.all([
      readLesson(owed, tools),
      tools.database.row(
        REMINDED.where('roster.lessonId', '=', owed.lessonId).where('roster.learnerId', '=', learnerId),
      ),
    ]);
    const leavePath = learner?.enrollmentId && `/my-classes?leave=${owed.lessonId}&seat=${learner.enrollmentId}`;
    return lesson && learner && { ...lesson, learnerName: learner.learnerName, leavePath, unsubscribeToken };
  },
  write({ learnerName, leavePath, unsubscribeToken, ...lesson }, v) {
    const whom = v.whom(learnerName);
    const intro = v.say(`${v.who(learnerName, 'has')} a lesson coming up.`, `${whom}即將有課堂。`, `${whom}即将有课。`);
    const draft = writeReminder(v, lesson, intro, [fact(label(v, 'tutor'), lesson.tutorName)]);
    const leave: Maybe<Block> = leavePath && {
      type: 'links',
      title: v.say('Cannot come?', '未能出席？', '不能参加？'),
      links: [{ label: v.say('Report leave', '請假', '请假'), url: v.link(leavePath) }],
    };
    return { ...draft, blocks: [...draft.blocks, myClassesButton(v), leave], unsubscribeToken };
  },
  sample: { ...SAMPLE, learnerName: 'Sample Learner', leavePath: '/my-classes', unsubscribeToken: 'sample' },
});

export const tutorReminder = defineMail<Lesson & { learners: number }, ReminderFacts>({
  kind: 'tutor_reminder',
  audience: 'tutor',
  topic: 'reminder',
  async load({ facts: owed, tutorId }, tools) {
    const lesson = await readLesson(owed, tools);
    if (!lesson || lesson.tutorId !== tutorId) return undefined;
    const expected = EXPECTED.select('roster.learnerId').where('roster.lessonId', '=', owed.lessonId);
    return { ...lesson, learners: await tools.database.count(expected) };
  },
  write: (lesson, v) =>
    writeReminder(v, lesson, v.say('You are teaching this lesson.', '以下課堂由你任教。', '以下课程由你任教。'), [
      fact(v.say('Learners', '學員人數', '学员人数'), String(lesson.learners)),
    ]),
  sample: { ...SAMPLE, learners: 4 },
});
