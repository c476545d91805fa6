/** A tutor's class starts or stops. */
import type { StoredClassStatus } from '../../contract/choices.ts';
import { facts, text } from '../letters/letter.ts';
import { label } from '../letters/vocabulary.ts';
import { db } from '../tables.ts';
import { reasonFact } from './endings.ts';
import type { MailTools } from './mail-tools.ts';
import { defineMail, type Owed } from './mail.ts';
import { classFacts, classTitle, meetingFact, namingFacts, readClass, whereWords, type ClassFacts } from './places.ts';
import { SAMPLE_CLASS, SAMPLE_START } from './samples.ts';

async function toTutor(classId: string, status: StoredClassStatus, tools: MailTools): Promise<Owed[]> {
  const weekly = await readClass(classId, tools);
  return weekly?.tutorId && weekly.classStatus === status ? [{ classId, tutorId: weekly.tutorId }] : [];
}

function started({ payload }: { payload: { classId: string } }, tools: MailTools): Promise<Owed[]> {
  return toTutor(payload.classId, 'active', tools);
}

export const tutorClassConfirmed = defineMail<{ weekly: ClassFacts; firstLesson: Date | null }>({
  kind: 'tutor_class_confirmed',
  audience: 'tutor',
  topic: 'change',
  on: {
    'class.created': async (event, tools) => (event.payload.isPending ? [] : started(event, tools)),
    'class.activated': started,
    'class.reactivated': started,
  },
  async load({ classId, tutorId }, tools) {
    const weekly = await readClass(classId, tools);
    const { firstLesson } = await tools.database.one(
      db
        .selectFrom('lessons')
        .select((eb) => eb.fn.min<Date | null>('startsAt').as('firstLesson'))
        .where('classId', '=', classId)
        .where('cancelledBy', 'is', null)
        .where('startsAt', '>', tools.clock.now()),
    );
    return weekly?.classStatus === 'active' && weekly.tutorId === tutorId && { weekly, firstLesson };
  },
  write({ weekly, firstLesson }, v) {
    const title = classTitle(v, weekly);
    return {
      subject: v.say(`Class confirmed: ${title}`, `確認開班：${title}`, `确认开班：${title}`),
      heading: v.say('You have a new class', '你有新的一班', '你有一个新班'),
      short: [
        v.say(`You will teach ${title}.`, `${title}確定開課，由你任教。`, `${title}确定开课，由你任教。`),
        firstLesson && v.labelled(label(v, 'firstLesson'), v.whenInline(firstLesson)),
        v.labelled(label(v, 'place'), whereWords(v, weekly)),
      ],
      dueAt: firstLesson,
      blocks: [
        text(
          v.say(
            'This class is going ahead, with you as its tutor.',
            '這一班確定開課，由你任教。',
            '这个班确定开课，由你任教。',
          ),
        ),
        facts([...classFacts(v, { ...weekly, feeNote: null }, firstLesson), meetingFact(v, weekly.meetingLink)]),
      ],
    };
  },
  sample: { weekly: SAMPLE_CLASS, firstLesson: SAMPLE_START },
});

export const tutorClassCancelled = defineMail<ClassFacts>({
  kind: 'tutor_class_cancelled',
  audience: 'tutor',
  topic: 'change',
  on: {
    // A tutor hears of a class only once it goes ahead.
    'class.cancelled': async ({ payload }, tools) =>
      payload.wasPending ? [] : toTutor(payload.classId, 'cancelled', tools),
  },
  async load({ classId }, tools) {
    const weekly = await readClass(classId, tools);
    return weekly?.classStatus === 'cancelled' && weekly;
  },
  write(weekly, v) {
    const title = classTitle(v, weekly);
    return {
      subject: v.say(`Class cancelled: ${title}`, `課程取消：${title}`, `课程取消：${title}`),
      heading: v.say('This class is cancelled', '課程已取消', '课程已取消'),
      short: [
        v.say(
          `${title} is cancelled, and has no more lessons.`,
          `${title}已取消，不再有課堂。`,
          `${title}已取消，不再有课。`,
        ),
      ],
      dueAt: v.nextMeeting(weekly.meetings),
      blocks: [
        text(v.say('It will have no more lessons.', '這一班將不再有課堂。', '这个班将不再有课。')),
        facts([...namingFacts(v, weekly), reasonFact(v, weekly.cancelReason)]),
      ],
    };
  },
  sample: SAMPLE_CLASS,
});
