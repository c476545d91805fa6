/** A learner waits for a class to form. */
import { difference } from 'es-toolkit/array';
import type { RequestEvent } from '../../availability/events.ts';
import type { Hint, RequestView } from '../../contract/availability.ts';
import type { Mark } from '../../contract/marks.ts';
import { rangesByDay } from '../../contract/ranges.ts';
import { slotOf } from '../../contract/week.ts';
import { meetingsWords } from '../../contract/wording.ts';
import type { MailTools } from './mail-tools.ts';
import {
  aside,
  button,
  fact,
  facts,
  list,
  present,
  text,
  type Fact,
  type Lines,
  type Maybe,
} from '../letters/letter.ts';
import { counted, course, label, level } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import { db } from '../tables.ts';
import { defineMail, type DueMail, type Owed } from './mail.ts';
import { learnerFact, myClassesButton } from './places.ts';
import { SAMPLE_ID } from './samples.ts';

type Request = Pick<RequestView, 'learnerName' | 'classTypeName' | 'track' | 'ifNeeded' | 'status'> & { marks: Mark[] };

function aboutRequest({ requestId, userId, learnerId }: RequestEvent): Omit<Owed, 'facts'> {
  return { availabilityRequestId: requestId, userId, learnerId };
}

function readRequest({ availabilityRequestId }: DueMail, { database }: MailTools): Promise<Request | undefined> {
  return database.row(
    db
      .selectFrom('request_statuses as r')
      .innerJoin('learners as l', 'l.id', 'r.learnerId')
      .innerJoin('class_types as t', 't.id', 'r.classTypeId')
      .select(['l.name as learnerName', 't.name as classTypeName', 'r.track', 'r.marks', 'r.status'])
      .innerJoin('availability_requests as stored', 'stored.id', 'r.id')
      .select('stored.ifNeeded')
      .where('r.id', '=', availabilityRequestId),
  );
}

function freeTimes(v: Voice, marks: Mark[]): Maybe<Fact>[] {
  return rangesByDay(marks).map(({ weekday, ranges }) => fact(v.day(weekday), v.ranges(ranges)));
}

function hintLines(v: Voice, hint: Hint): Lines {
  const meetings = (hint.meetings ?? [hint]).map(slotOf);
  const [zone, ...own] = v.meetings(meetings).slice(meetings.length);
  const { others } = hint;
  const track = level(v, hint.track);
  const outcome = {
    extra_time: v.say(
      `If you can make this time, you would complete a class with ${counted(others, 'other')}.`,
      `如你這個時間有空，便可與另外 ${others} 位同學開班。`,
      `如果你这个时间有空，就可以和另外 ${others} 位同学开班。`,
    ),
    existing_class: v.say(
      'A class that is already running has room.',
      '現有的一班尚有學位。',
      '现有的一个班还有名额。',
    ),
    other_level: v.say(
      `At ${track}, you would complete a class with ${counted(others, 'other')}.`,
      `如改讀${track}，便可與另外 ${others} 位同學開班。`,
      `如果改学${track}，就可以和另外 ${others} 位同学开班。`,
    ),
  }[hint.kind];
  return [`${meetingsWords(meetings, v.locale)} · ${zone}`, ...own, outcome];
}

const SAMPLE_REQUEST: Request = {
  learnerName: 'Sample Learner',
  classTypeName: 'Mandarin',
  track: 'hsk:3:adult',
  status: 'waiting',
  ifNeeded: [],
  marks: ['Monday-4:00 PM', 'Monday-4:30 PM', 'Monday-5:00 PM', 'Monday-7:30 PM', 'Saturday-10:00 AM'],
};
const SAMPLE_HINT: Hint = {
  kind: 'extra_time',
  day: 'Monday',
  time: '6:00 PM',
  marks: [],
  others: 2,
  track: 'hsk:3:adult',
  classId: null,
  spotsLeft: null,
};

export const availabilityReceived = defineMail<Request>({
  kind: 'availability_received',
  audience: 'account',
  topic: 'request',
  on: {
    'request.submitted': ({ payload }) => payload.source !== 'import' && aboutRequest(payload),
    'request.edited': ({ payload }) => payload.source !== 'import' && aboutRequest(payload),
  },
  async load(mail, tools) {
    const request = await readRequest(mail, tools);
    return request?.status !== 'withdrawn' && request;
  },
  write({ learnerName, classTypeName, track, marks, ifNeeded }, v) {
    const [name, zone] = [course(v, classTypeName), v.zone()];
    return {
      subject: v.say(`Availability received: ${name}`, `已收到你的空閒時間：${name}`, `已收到你的空闲时间：${name}`),
      heading: v.say('We have your times', '已收到你的空閒時間', '已收到你的空闲时间'),
      short: [
        v.say(
          `We have the free times of ${learnerName} for ${name}, and will offer a class when there are enough classmates.`,
          `已收到${learnerName}上${name}課的空閒時間，人數足夠時便會邀請入班。`,
          `已收到${learnerName}上${name}课的空闲时间，人数足够时就会邀请入班。`,
        ),
      ],
      blocks: [
        text(
          v.say(
            'We are looking for classmates with the same goal and the same free times. When there are enough, we will send you an offer. Nothing is booked until you accept it.',
            '我們會尋找目標相同、時間相合的同學。人數足夠時，我們會邀請你；你接受後才算報名。',
            '我们会寻找目标相同、时间一致的同学。人数足够时，我们会邀请你；你接受后才算报名。',
          ),
        ),
        facts([learnerFact(v, learnerName), fact(label(v, 'course'), name), fact(label(v, 'level'), level(v, track))]),
        facts(
          freeTimes(v, difference(marks, ifNeeded)),
          v.say(`Your free times (${zone})`, `你選擇的時段（${zone}）`, `你选择的时段（${zone}）`),
        ),
        ifNeeded.length > 0 && facts(freeTimes(v, ifNeeded), v.say('Only if needed', '後備時段', '备选时段')),
        button(v.say('View or change', '查看或修改', '查看或修改'), v.link('/my-classes')),
      ],
    };
  },
  sample: SAMPLE_REQUEST,
});

interface Options {
  hints: Hint[];
  waitedDays: number;
}

export const waitingOptions = defineMail<Request & Options, Options>({
  kind: 'waiting_options',
  audience: 'account',
  topic: 'request',
  on: {
    'request.waited_long': ({ payload: { hints, waitedDays, ...request } }) => ({
      ...aboutRequest(request),
      facts: { hints, waitedDays },
    }),
  },
  async load(mail, tools) {
    const request = await readRequest(mail, tools);
    return request?.status === 'waiting' && { ...request, ...mail.facts };
  },
  write({ learnerName, classTypeName, hints, waitedDays }, v) {
    const [name, whom] = [course(v, classTypeName), v.whom(learnerName)];
    const { privateTutorUrl } = v.school;
    const links = present([
      { label: label(v, 'browse'), url: v.link('/classes') },
      privateTutorUrl && { label: v.say('Book a private tutor', '預約私人導師', '预约私教'), url: privateTutorUrl },
    ]);
    return {
      subject: v.say(`Ways to start ${name} sooner`, `如何更快開始上${name}課`, `如何更快开始上${name}课`),
      heading: v.say('Ways to start sooner', '更快開始上課的方法', '更快开始上课的方法'),
      short: [
        v.say(
          `We are still looking for a ${name} class for ${whom}. More free times would help.`,
          `我們仍在為${whom}尋找${name}課，多選一些時段會更易開班。`,
          `我们仍在为${whom}寻找${name}课，多选一些时段会更容易开班。`,
        ),
        ...hints.slice(0, 1).flatMap((hint) => hintLines(v, hint)),
      ],
      blocks: [
        text(
          v.say(
            `${v.who(learnerName, 'has')} waited ${counted(waitedDays, 'day')} for a ${name} class. Thank you for your patience: we are still looking.`,
            `${whom}已等候${name}課 ${waitedDays} 日。多謝你耐心等候，我們仍在為你配對。`,
            `${whom}已等候${name}课 ${waitedDays} 天。感谢你耐心等候，我们仍在为你配对。`,
          ),
        ),
        list(
          v.say('What would work now', '目前可行的選擇', '目前可行的选择'),
          hints.map((hint) => hintLines(v, hint)),
        ) ??
          text(
            v.say(
              'Each extra time that you mark improves the chance of a class.',
              '多選一個時段，便多一分開班的機會。',
              '多选一个时段，就多一分开班的机会。',
            ),
          ),
        myClassesButton(v),
        { type: 'links', title: v.say('Other ways', '其他方法', '其他方法'), links },
      ],
    };
  },
  sample: {
    ...SAMPLE_REQUEST,
    waitedDays: 14,
    hints: [SAMPLE_HINT, { ...SAMPLE_HINT, kind: 'existing_class', day: 'Saturday', classId: SAMPLE_ID, spotsLeft: 1 }],
  },
});

export const nearMissInvitation = defineMail<Request & { hint: Hint }, { hint: Hint }>({
  kind: 'near_miss_invitation',
  audience: 'account',
  topic: 'request',
  on: { 'request.invited': ({ payload }) => ({ ...aboutRequest(payload), facts: { hint: payload.hint } }) },
  async load(mail, tools) {
    const request = await readRequest(mail, tools);
    return request?.status === 'waiting' && { ...request, ...mail.facts };
  },
  write({ learnerName, classTypeName, hint }, v) {
    const [name, slot, whom] = [course(v, classTypeName), v.slot(slotOf(hint)), v.whom(learnerName)];
    const intro = v.say(
      `One small change would give ${whom} a ${name} class.`,
      `只需稍作調整，${whom}便可以開始上${name}課。`,
      `只需稍作调整，${whom}就可以开始上${name}课。`,
    );
    return {
      subject: v.say(`Could you do ${name} on ${slot}?`, `${slot}上${name}課可以嗎？`, `${slot}上${name}课可以吗？`),
      heading: v.say('A class is almost ready', '只差一點便可開班', '只差一点就可以开班'),
      short: [intro, ...hintLines(v, hint)],
      blocks: [
        text(intro),
        list(v.say('Our suggestion', '我們的建議', '我们的建议'), [hintLines(v, hint)]),
        myClassesButton(v),
        aside(
          v.say(
            'If it does not suit you, do nothing: your request stays as it is.',
            '如不合適，可以不必理會，你的登記維持不變。',
            '如不合适，可以忽略，你的登记保持不变。',
          ),
        ),
      ],
    };
  },
  sample: { ...SAMPLE_REQUEST, hint: SAMPLE_HINT },
});
