/** A make-up credit is given, is about to expire, or has a lesson at last. */
import { pick } from 'es-toolkit/object';
import type { CreditEvent } from '../../classes/guests/events.ts';
import type { NamedLesson } from '../../contract/calendars.ts';
import type { CreditView } from '../../contract/guests.ts';
import { roomWords } from '../../contract/wording.ts';
import { DAY } from '../../platform/clock.ts';
import { button, fact, facts, list, type Maybe, text } from '../letters/letter.ts';
import { course, label, level } from '../letters/vocabulary.ts';
import { Voice } from '../letters/voice.ts';
import { MailTools } from './mail-tools.ts';
import { defineMail, type Draft, type DueMail, type Owed } from './mail.ts';
import { learnerFact, myClassesButton } from './places.ts';
import { SAMPLE_ID, SAMPLE_LESSON } from './samples.ts';

export interface CreditFacts {
  creditId: string;
}

interface Spendable {
  credit: CreditView;
  /** The first few that have a seat. */
  lessons: NamedLesson[];
}

const LESSONS_NAMED = 3;

export function aboutCredit({
  userId,
  learnerId,
  creditId,
}: Pick<CreditEvent, 'userId' | 'learnerId' | 'creditId'>): Owed<CreditFacts> {
  return { userId, learnerId, facts: { creditId } };
}

async function readOpen(
  { facts: { creditId } }: DueMail<CreditFacts>,
  { credits, guests }: MailTools,
): Promise<Maybe<Spendable>> {
  const credit = await credits.one(creditId);
  if (credit.status !== 'open') return undefined;
  return {
    credit,
    lessons: (await guests.openToCredit(creditId, undefined, { limit: LESSONS_NAMED, offset: 0 })).items,
  };
}

function writeCredit(v: Voice, { credit, lessons }: Spendable, heading: string, intro: string): Draft {
  const [name, last] = [course(v, credit.classTypeName), v.date(credit.expiresOn)];
  const useBy = v.say('Use by', '有效至', '有效至');
  return {
    subject: v.labelled(heading, name),
    heading,
    short: [intro, v.labelled(useBy, last)],
    blocks: [
      text(intro),
      facts([
        learnerFact(v, credit.learnerName),
        fact(label(v, 'course'), name),
        fact(label(v, 'level'), level(v, credit.track)),
        fact(
          v.say('For the lesson of', '原定課堂', '原定课次'),
          credit.missedAt && v.moment(new Date(credit.missedAt)),
        ),
        fact(useBy, last),
      ]),
      list(
        v.say('Lessons with a seat', '尚有空位的課堂', '还有空位的课'),
        lessons.map((lesson) => [...v.when(new Date(lesson.startsAt)), roomWords(lesson.roomName, v.locale)]),
      ) ??
        text(
          v.say(
            'No lesson has a seat for it now. We will tell you when one does.',
            '暫時未有合適的課堂，有空位時我們會通知你。',
            '暂时没有合适的课，有空位时我们会通知你。',
          ),
        ),
      lessons.length > 0
        ? button(v.say('Book a make-up', '預約補課', '预约补课'), v.link('/my-classes'))
        : myClassesButton(v),
    ],
  };
}

const SAMPLE: Spendable = {
  credit: {
    ...pick(SAMPLE_LESSON, ['classTypeId', 'classTypeName', 'track']),
    id: SAMPLE_ID,
    learnerId: SAMPLE_ID,
    learnerName: 'Sample Learner',
    status: 'open',
    expiresOn: '2027-05-01',
    cause: 'leave',
    missedAt: '2027-03-02T11:00:00Z',
  },
  lessons: [SAMPLE_LESSON],
};

/** A family that reports its own leave has just seen the credit on the page. */
export const creditGiven = defineMail<Spendable, CreditFacts>({
  kind: 'credit_given',
  audience: 'account',
  topic: 'change',
  on: {
    'credit.granted': ({ payload, actorId }) =>
      (payload.cause !== 'leave' || actorId !== payload.userId) && aboutCredit(payload),
  },
  load: readOpen,
  write(data, v) {
    const { learnerName, classTypeName } = data.credit;
    const [name, whom] = [course(v, classTypeName), v.whom(learnerName)];
    const intro = v.say(
      `${v.who(learnerName, 'has')} a credit for one ${name} make-up lesson.`,
      `${whom}獲得一次${name}補課額。`,
      `${whom}获得一次${name}补课额度。`,
    );
    return writeCredit(v, data, v.say('Make-up credit', '補課額', '补课额度'), intro);
  },
  sample: SAMPLE,
});

/** The follow-up sweep owes it. */
export const creditExpiring = defineMail<Spendable, CreditFacts & { expiresOn?: string }>({
  kind: 'credit_expiring',
  audience: 'account',
  topic: 'request',
  async load(mail, tools) {
    const open = await readOpen(mail, tools);
    return open && open.credit.expiresOn === mail.facts.expiresOn && open;
  },
  write(data, v) {
    const whom = v.whom(data.credit.learnerName);
    const intro = v.say(
      `A make-up credit for ${whom} expires soon.`,
      `${whom}的補課額即將到期。`,
      `${whom}的补课额度即将到期。`,
    );
    return writeCredit(v, data, v.say('A credit expires soon', '補課額即將到期', '补课额度即将到期'), intro);
  },
  sample: SAMPLE,
});

/** At most once a day for a learner, since seats come and go. */
export const creditSeat = defineMail<Spendable, CreditFacts>({
  kind: 'credit_seat',
  audience: 'account',
  topic: 'request',
  on: {
    'credit.seat_appeared': ({ payload, occurredAt }) => ({
      ...aboutCredit(payload),
      key: `credit-seat:${payload.learnerId}:${payload.classTypeId}:${Math.floor(+occurredAt / DAY)}`,
    }),
  },
  async load(mail, tools) {
    const open = await readOpen(mail, tools);
    return open && open.lessons.length > 0 && open;
  },
  write(data, v) {
    const whom = v.whom(data.credit.learnerName);
    const intro = v.say(
      `There is now a seat for a make-up lesson for ${whom}.`,
      `現在有空位可供${whom}補課。`,
      `现在有空位可供${whom}补课。`,
    );
    return writeCredit(v, data, v.say('A make-up seat is free', '有補課空位', '有补课空位'), intro);
  },
  sample: SAMPLE,
});
