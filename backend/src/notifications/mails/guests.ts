/** A make-up or a trial is booked, called off, or over. */
import type { GuestEvent } from '../../classes/guests/events.ts';
import type { NamedLesson } from '../../contract/calendars.ts';
import type { GuestView } from '../../contract/guests.ts';
import { capitalise } from '../../contract/tracks.ts';
import { aside, button, fact, type Fact, facts, type Maybe, present, text } from '../letters/letter.ts';
import { course, label, level } from '../letters/vocabulary.ts';
import { Voice } from '../letters/voice.ts';
import { MailTools } from './mail-tools.ts';
import { defineMail, type DueMail, type Owed } from './mail.ts';
import { browseButton, learnerFact, meetingFact, myClassesButton, roomLines, whereWords } from './places.ts';
import { SAMPLE_ID, SAMPLE_LESSON } from './samples.ts';
import { owedAlike } from './unheard.ts';

export interface GuestFacts {
  guestId: string;
  hasNewLink?: boolean;
}

interface Visit extends Pick<GuestFacts, 'hasNewLink'> {
  guest: GuestView;
  calendar?: string;
  /** The last day of the credit that came back. */
  expiresOn?: string;
}

export function aboutGuest({
  userId,
  learnerId,
  classId,
  guestId,
}: Omit<GuestEvent, 'kind' | 'lessonId' | 'startsAt'>): Owed<GuestFacts> {
  return { userId, learnerId, classId, facts: { guestId } };
}

function kindOf(v: Voice, { kind }: GuestView): string {
  return kind === 'trial' ? v.say('trial lesson', '試堂', '试听课') : v.say('make-up lesson', '補課', '补课');
}

export function lessonName(
  v: Voice,
  { className, classTypeName }: Pick<NamedLesson, 'className' | 'classTypeName'>,
): string {
  return course(v, className ?? classTypeName);
}

function lessonFacts(v: Voice, { lesson, learnerName }: GuestView): Maybe<Fact>[] {
  return [
    learnerFact(v, learnerName),
    fact(label(v, 'when'), v.when(new Date(lesson.startsAt))),
    fact(label(v, 'course'), lessonName(v, lesson)),
    fact(label(v, 'level'), level(v, lesson.track)),
  ];
}

const SAMPLE_GUEST: GuestView = {
  id: SAMPLE_ID,
  kind: 'trial',
  learnerId: SAMPLE_ID,
  learnerName: 'Sample Learner',
  accountName: 'Sample Reader',
  phone: '',
  creditId: null,
  isBooked: true,
  lesson: SAMPLE_LESSON,
  hasBegun: false,
  meetingLink: null,
  mark: null,
  hasJoined: false,
  joinClassId: SAMPLE_ID,
};

/** A lesson can be off, on and off again before anyone has heard. */
async function isLatest(mail: DueMail<GuestFacts>, tools: MailTools): Promise<boolean> {
  const owed = await owedAlike(mail, tools);
  return !owed.some(({ position, facts: { guestId } }) => position > mail.position && guestId === mail.facts.guestId);
}

export const guestBooked = defineMail<Visit, GuestFacts>({
  kind: 'guest_booked',
  audience: 'account',
  topic: 'change',
  on: {
    'guest.booked': ({ payload }) => aboutGuest(payload),
    async 'class.changed'({ payload: { classId, fields } }, { guests }) {
      const coming = fields.includes('meetingLink') ? await guests.comingTo(classId) : [];
      return coming.map((guest) => ({ ...aboutGuest(guest), facts: { guestId: guest.guestId, hasNewLink: true } }));
    },
  },
  async load(mail, tools) {
    const { guestId, hasNewLink } = mail.facts;
    const guest = await tools.guests.one(guestId);
    const isAhead = guest.isBooked && new Date(guest.lesson.endsAt) > tools.clock.now();
    return (
      isAhead &&
      (await isLatest(mail, tools)) && { guest, hasNewLink, calendar: await tools.calendars.fileOfGuest(guestId) }
    );
  },
  write({ guest, hasNewLink, calendar }, v) {
    const { lesson, learnerName, meetingLink } = guest;
    const [kind, startsAt, whom] = [kindOf(v, guest), new Date(lesson.startsAt), v.whom(learnerName)];
    const [name, moment] = [lessonName(v, lesson), v.moment(startsAt)];
    const heading = hasNewLink
      ? v.say('The lesson link has changed', '上課連結已更改', '上课链接已更改')
      : v.say(`${capitalise(kind)} booked`, `已預約${kind}`, `已预约${kind}`);
    const intro = v.say(
      `We have booked a ${kind} for ${whom}.`,
      `已為${whom}預約${kind}。`,
      `已为${whom}预约${kind}。`,
    );
    return {
      subject: v.labelled(heading, v.join([name, moment])),
      heading,
      short: [
        intro,
        hasNewLink && heading,
        v.labelled(name, v.whenInline(startsAt)),
        v.labelled(label(v, 'place'), whereWords(v, { ...lesson, meetingLink })),
      ],
      dueAt: startsAt,
      blocks: [
        text(intro),
        facts([
          ...lessonFacts(v, guest),
          fact(label(v, 'place'), roomLines(v, lesson)),
          fact(label(v, 'tutor'), lesson.tutorName),
          meetingFact(v, meetingLink),
        ]),
        myClassesButton(v),
        aside(
          v.say(
            'If you cannot come, please give the seat back in My Classes before the lesson begins.',
            '如未能出席，請於上課前在「我的課程」取消預約。',
            '如果不能参加，请在上课前到“我的课程”取消预约。',
          ),
        ),
      ],
      calendar,
    };
  },
  sample: { guest: SAMPLE_GUEST },
});

export const guestCancelled = defineMail<Visit, GuestFacts & { isLessonOff: boolean }>({
  kind: 'guest_cancelled',
  audience: 'account',
  topic: 'change',
  on: {
    'guest.ended': ({ payload: { endedBy, ...guest } }) =>
      (endedBy === 'staff' || endedBy === 'cancellation') && {
        ...aboutGuest(guest),
        facts: { guestId: guest.guestId, isLessonOff: endedBy === 'cancellation' },
      },
  },
  async load(mail, tools) {
    const [{ guestId, isLessonOff }, { guests, credits, calendars, clock }] = [mail.facts, tools];
    const guest = await guests.one(guestId);
    const endsAt = new Date(guest.lesson.endsAt);
    // A lesson that is called off afterwards still gives the credit or the trial back.
    const isStale = endsAt <= clock.now() && !(isLessonOff && endsAt <= mail.createdAt);
    if (guest.isBooked || isStale || !(await isLatest(mail, tools))) return undefined;
    const credit = guest.creditId ? await credits.one(guest.creditId) : undefined;
    const expiresOn = credit?.status === 'open' ? credit.expiresOn : undefined;
    return { guest, expiresOn, calendar: await calendars.fileOfGuest(guestId) };
  },
  write({ guest, expiresOn, calendar }, v) {
    const { lesson, learnerName } = guest;
    const [kind, startsAt, whom] = [kindOf(v, guest), new Date(lesson.startsAt), v.whom(learnerName)];
    const heading = v.say(`${capitalise(kind)} cancelled`, `${kind}已取消`, `${kind}已取消`);
    const last = expiresOn && v.date(expiresOn);
    const lines = present([
      v.say(`The ${kind} for ${whom} is cancelled.`, `${whom}的${kind}已取消。`, `${whom}的${kind}已取消。`),
      last &&
        v.say(
          `The credit is back, and can be used until ${last}.`,
          `補課額已退回，可在${last}或之前使用。`,
          `补课额度已退回，可在${last}或之前使用。`,
        ),
      guest.kind === 'trial' && v.say('You are welcome to book another.', '歡迎另行預約。', '欢迎另行预约。'),
    ]);
    return {
      subject: v.labelled(heading, v.join([lessonName(v, lesson), v.moment(startsAt)])),
      heading,
      short: [...lines, v.labelled(lessonName(v, lesson), v.whenInline(startsAt)), lesson.closureName],
      dueAt: startsAt,
      blocks: [
        ...lines.map(text),
        facts([...lessonFacts(v, guest), fact(label(v, 'reason'), lesson.closureName)]),
        guest.kind === 'trial' ? browseButton(v) : myClassesButton(v),
      ],
      calendar,
    };
  },
  sample: { guest: { ...SAMPLE_GUEST, kind: 'makeup' }, expiresOn: '2027-05-01' },
});

/** An unmarked register does not hold the invitation back. */
export function isWorthInviting({ isBooked, hasJoined, joinClassId, mark }: GuestView): boolean {
  return isBooked && !hasJoined && joinClassId !== null && mark !== 'absent' && mark !== 'excused';
}

/** The follow-up sweep owes it. */
export const trialInvitation = defineMail<GuestView, GuestFacts>({
  kind: 'trial_invitation',
  audience: 'account',
  topic: 'request',
  async load({ facts: { guestId } }, { guests }) {
    const guest = await guests.one(guestId);
    return isWorthInviting(guest) && guest;
  },
  write(guest, v) {
    const [name, whom] = [lessonName(v, guest.lesson), v.whom(guest.learnerName)];
    const words = v.say(
      `Thank you for trying ${name}. If it suited ${whom}, you can join the class in My Classes.`,
      `多謝試讀${name}。如${whom}覺得合適，可在「我的課程」報名。`,
      `感谢试听${name}。如果${whom}觉得合适，可以在“我的课程”报名。`,
    );
    return {
      subject: v.say(`How was the trial? Join ${name}`, `試堂如何？歡迎報讀${name}`, `试听如何？欢迎报名${name}`),
      heading: v.say('Would you like to join?', '想正式報讀嗎？', '想正式报名吗？'),
      short: [words],
      blocks: [
        text(words),
        facts(lessonFacts(v, guest)),
        button(v.say('Join the class', '報讀這一班', '报名这个班'), v.link('/my-classes')),
      ],
    };
  },
  sample: SAMPLE_GUEST,
});
