/** A tutor's login, and their requests for cover. */
import type { NamedLesson } from '../../contract/calendars.ts';
import type { CoverRequestView } from '../../contract/teaching.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { button, fact, facts, list, text } from '../letters/letter.ts';
import { label } from '../letters/vocabulary.ts';
import { db } from '../tables.ts';
import { entryButton, readAccount, toAccount } from './accounts.ts';
import { lessonName } from './guests.ts';
import { defineMail, type Owed } from './mail.ts';
import { SAMPLE_ID, SAMPLE_LESSON, SAMPLE_LINK, SAMPLE_START } from './samples.ts';

export const tutorInvitation = defineMail<{ claimUrl: string | null }>({
  kind: 'tutor_invitation',
  audience: 'account',
  on: { 'tutor.invited': toAccount },
  async load({ userId, address: email }, tools) {
    const { isTutor, hasPassword } = await readAccount(userId, tools);
    return isTutor && { claimUrl: hasPassword ? null : await tools.links.issue('claim', { userId, email }) };
  },
  write({ claimUrl }, v) {
    const { brandName } = v.school;
    return {
      subject: v.say(
        `Your tutor's page at ${brandName}`,
        `你在 ${brandName} 的導師專頁`,
        `你在 ${brandName} 的教师页面`,
      ),
      heading: v.say('Your lessons, on your phone', '用手機查看你的課堂', '用手机查看你的课'),
      blocks: [
        text(
          v.say(
            'You can now see your lessons, take registers, write notes, give your free times and ask for cover.',
            '你現在可以查看課堂、點名、寫課堂記錄、填寫空閒時間，以及申請代課。',
            '你现在可以查看课表、点名、写课堂记录、填写空闲时间，以及申请代课。',
          ),
        ),
        ...entryButton(v, claimUrl, '/teach'),
      ],
    };
  },
  sample: { claimUrl: SAMPLE_LINK },
});

interface CoverFacts {
  lessonId: string;
}

type Asked = Pick<NamedLesson, 'className' | 'classTypeName' | 'startsAt' | 'tutorName'>;

function aboutCover({
  payload: { classId, tutorId, lessonId },
}: RecordedEvent<'cover.requested' | 'cover.declined'>): Owed<CoverFacts> {
  return { classId, tutorId, facts: { lessonId } };
}

export const coverRequested = defineMail<
  Pick<CoverRequestView, 'reason' | 'freeTutors'> & { lesson: Asked },
  CoverFacts
>({
  kind: 'cover_requested',
  audience: 'school',
  on: { 'cover.requested': aboutCover },
  load: async ({ facts: { lessonId } }, { cover }) => (await cover.open({ limit: 2, offset: 0 }, lessonId)).items[0],
  write({ lesson, reason, freeTutors }, v) {
    const startsAt = new Date(lesson.startsAt);
    const heading = v.say(
      `${lesson.tutorName} asks for cover`,
      `${lesson.tutorName}申請代課`,
      `${lesson.tutorName}申请代课`,
    );
    const outside = v.say('Outside their free times', '不在其空閒時間內', '不在其空闲时间内');
    return {
      subject: v.labelled(heading, v.moment(startsAt)),
      heading,
      blocks: [
        facts([
          fact(label(v, 'when'), v.when(startsAt)),
          fact(label(v, 'course'), lessonName(v, lesson)),
          fact(label(v, 'reason'), reason),
        ]),
        list(
          v.say('Tutors with no lesson then', '該時段沒有課的導師', '该时段没有课的老师'),
          freeTutors.map(({ name, isOutsideHours }) => (isOutsideHours ? [name, outside] : name)),
        ) ?? text(v.say('No other tutor is free then.', '該時段沒有其他導師有空。', '该时段没有其他老师有空。')),
        button(v.say('Find cover', '安排代課', '安排代课'), v.link('/admin/today')),
      ],
    };
  },
  sample: {
    lesson: SAMPLE_LESSON,
    reason: 'A made-up reason.',
    freeTutors: [
      { tutorId: SAMPLE_ID, name: 'Sample Substitute', isOwn: false, busyWith: null, isOutsideHours: false },
    ],
  },
});

export const coverDeclined = defineMail<Omit<Asked, 'startsAt' | 'tutorName'> & { startsAt: Date }, CoverFacts>({
  kind: 'cover_declined',
  audience: 'tutor',
  topic: 'change',
  on: { 'cover.declined': aboutCover },
  load: ({ facts: { lessonId }, tutorId }, { database, clock }) =>
    database.row(
      db
        .selectFrom('lessons as lesson')
        .innerJoin('classes as c', 'c.id', 'lesson.classId')
        .innerJoin('class_types as t', 't.id', 'c.classTypeId')
        .select(['c.name as className', 't.name as classTypeName', 'lesson.startsAt'])
        .where((eb) => eb.and({ 'lesson.id': lessonId, 'lesson.tutorId': tutorId }))
        .where('lesson.cancelledBy', 'is', null)
        .where('lesson.endsAt', '>', clock.now()),
    ),
  write(lesson, v) {
    const [name, when] = [lessonName(v, lesson), v.whenInline(lesson.startsAt)];
    const heading = v.say('No cover was found', '未能安排代課', '未能安排代课');
    const words = v.say(
      `You are still teaching ${name} on ${when}. If you cannot, please call the school.`,
      `${when}的${name}仍由你任教。如未能上課，請致電學校。`,
      `${when}的${name}仍由你任教。如果不能上课，请致电学校。`,
    );
    return {
      subject: v.labelled(heading, v.moment(lesson.startsAt)),
      heading,
      short: [words],
      dueAt: lesson.startsAt,
      blocks: [text(words)],
    };
  },
  sample: { ...SAMPLE_LESSON, startsAt: SAMPLE_START },
});
