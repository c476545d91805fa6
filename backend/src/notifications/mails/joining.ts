/** A learner gets a seat. */
import type { EnrollmentEvent, LiveStatus } from '../../classes/events.ts';
import { facts, notice, text } from '../letters/letter.ts';
import type { MailTools } from './mail-tools.ts';
import { defineMail, type DueMail, type Owed } from './mail.ts';
import {
  about,
  classFacts,
  classTitle,
  myClassesButton,
  placesIn,
  readClass,
  readPlace,
  readSchedule,
  seatBlocks,
  seatNews,
  type ClassFacts,
  type Place,
  type Schedule,
} from './places.ts';
import { SAMPLE_PLACE, SAMPLE_SEAT } from './samples.ts';

export interface Seat {
  place: Place;
  schedule: Schedule;
}

/** One key for every mail that hands over a seat, so that a member gets exactly one however the events are ordered. */
function seatMail(place: Omit<EnrollmentEvent, 'source'>): Omit<Owed, 'facts'> {
  return { ...about(place), key: `seat:${place.enrollmentId}` };
}

async function readSeat({ enrollmentId }: DueMail, tools: MailTools): Promise<Seat | undefined> {
  const place = await readPlace(enrollmentId, ['enrolled'], tools);
  return place && { place, schedule: await readSchedule(enrollmentId, tools) };
}

/** Staff can also put a learner into a class that is still forming. */
async function isForming({ classId }: EnrollmentEvent, tools: MailTools): Promise<boolean> {
  return (await readClass(classId, tools))?.classStatus === 'pending';
}

export const joined = defineMail<Seat>({
  kind: 'joined',
  audience: 'account',
  topic: 'change',
  on: {
    'enrollment.joined': async ({ payload }, tools) =>
      payload.source === 'import' || (await isForming(payload, tools)) ? [] : [seatMail(payload)],
    'enrollment.accepted': ({ payload }) => !payload.classWasPending && seatMail(payload),
  },
  load: readSeat,
  write({ place, schedule }, v) {
    const [title, whom] = [classTitle(v, place), v.whom(place.learnerName)];
    const renewed =
      place.source === 'renewal' &&
      v.say(
        `${v.who(place.learnerName, 'has')} a seat in the new term. There is nothing to do, unless you are not coming: then please leave it in My Classes.`,
        `已為${whom}保留新學期的學位，毋須再辦手續。如不續讀，請在「我的課程」退出。`,
        `已为${whom}保留新学期的名额，无需再办手续。如不续读，请在“我的课程”退出。`,
      );
    return {
      subject: v.say(`You're in: ${title}`, `報名成功：${title}`, `报名成功：${title}`),
      heading: v.say("You're in", '報名成功', '报名成功'),
      ...seatNews(v, place, schedule),
      blocks: [
        text(
          renewed ||
            v.say(
              `${v.who(place.learnerName, 'has')} a seat in this class. We look forward to meeting you.`,
              `已為${whom}確認學位，期待在課堂見到你。`,
              `已为${whom}确认名额，期待在课上见到你。`,
            ),
        ),
        ...seatBlocks(v, place, schedule),
      ],
      calendar: schedule.file,
    };
  },
  sample: SAMPLE_SEAT,
});

export const seatReserved = defineMail<Place>({
  kind: 'seat_reserved',
  audience: 'account',
  topic: 'change',
  on: {
    'enrollment.accepted': ({ payload }) => payload.classWasPending && about(payload),
    'enrollment.joined': async ({ payload }, tools) => ((await isForming(payload, tools)) ? [about(payload)] : []),
  },
  async load({ enrollmentId }, tools) {
    const place = await readPlace(enrollmentId, ['enrolled'], tools);
    return place?.classStatus === 'pending' && place;
  },
  write(place, v) {
    const [title, whom] = [classTitle(v, place), v.whom(place.learnerName)];
    return {
      subject: v.say(`Seat reserved: ${title}`, `已預留學位：${title}`, `已预留名额：${title}`),
      heading: v.say('Your seat is reserved', '已為你預留學位', '已为你预留名额'),
      short: [
        v.say(
          `We have kept a seat for ${whom} in ${title}. We will tell you whether the class goes ahead.`,
          `已為${whom}預留${title}的學位，會否開班將另行通知。`,
          `已为${whom}预留${title}的名额，是否开班将另行通知。`,
        ),
      ],
      blocks: [
        text(
          v.say(
            `We have kept a seat for ${whom}. The class starts once enough classmates have said yes. We will write again either way.`,
            `我們已為${whom}預留學位。待足夠同學接受邀請，便會正式開班。無論結果如何，我們都會再通知你。`,
            `我们已为${whom}预留名额。等足够多的同学接受邀请，就会正式开班。无论结果如何，我们都会再通知你。`,
          ),
        ),
        facts(classFacts(v, place, null)),
        myClassesButton(v),
      ],
    };
  },
  sample: SAMPLE_PLACE,
});

export const classConfirmed = defineMail<Seat>({
  kind: 'class_confirmed',
  audience: 'account',
  topic: 'change',
  on: {
    'class.activated': async ({ payload }, tools) =>
      (await placesIn(payload.classId, ['enrolled'], tools)).map(seatMail),
  },
  load: readSeat,
  write({ place, schedule }, v) {
    const [title, whom] = [classTitle(v, place), v.whom(place.learnerName)];
    return {
      subject: v.say(`Class confirmed: ${title}`, `確認開班：${title}`, `确认开班：${title}`),
      heading: v.say('Your class is confirmed', '確認開班', '确认开班'),
      ...seatNews(v, place, schedule),
      blocks: [
        text(
          v.say(
            `Enough classmates have said yes, so the class is going ahead, with a seat for ${whom}.`,
            `已有足夠同學接受邀請，這一班確定開課，${whom}的學位亦已確認。`,
            `已有足够多的同学接受邀请，这个班确定开课，${whom}的名额也已确认。`,
          ),
        ),
        ...seatBlocks(v, place, schedule),
      ],
      calendar: schedule.file,
    };
  },
  sample: SAMPLE_SEAT,
});

export const moved = defineMail<
  Seat & { from: ClassFacts; was: LiveStatus },
  { fromClassId: string; was?: LiveStatus }
>({
  kind: 'moved',
  audience: 'account',
  topic: 'change',
  on: {
    'enrollment.moved': async ({ payload }, tools) => [
      {
        ...((await isForming(payload, tools)) ? about : seatMail)(payload),
        facts: { fromClassId: payload.fromClassId, was: payload.was },
      },
    ],
  },
  async load(mail, tools) {
    const [seat, from] = [await readSeat(mail, tools), await readClass(mail.facts.fromClassId, tools)];
    return seat && from && { ...seat, from, was: mail.facts.was ?? 'enrolled' };
  },
  write({ place, schedule, from, was }, v) {
    const [title, old, whom] = [classTitle(v, place), classTitle(v, from), v.whom(place.learnerName)];
    const since = was === 'enrolled' && place.startsOn && v.date(place.startsOn);
    const news = seatNews(v, place, schedule);
    return {
      subject: v.say(`Moved to ${title}`, `已轉至${title}`, `已转至${title}`),
      heading: v.say('You have a new class', '已為你轉班', '已为你转班'),
      short: [
        v.say(`We have moved ${whom} from ${old}.`, `已為${whom}由${old}轉班。`, `已为${whom}从${old}转班。`),
        ...(news.short ?? []),
      ],
      dueAt: news.dueAt,
      blocks: [
        text(
          was === 'enrolled'
            ? v.say(
                `We have moved ${whom} from ${old} to the class below. Please take the old lessons out of your calendar.`,
                `我們已把${whom}由${old}轉至以下一班。請從日曆刪除原有課堂。`,
                `我们已把${whom}从${old}转至以下班级。请从日历中删除原来的课。`,
              )
            : v.say(
                `We have given ${whom} a seat in the class below, in place of waiting for ${old}.`,
                `我們已為${whom}安排以下一班，不用再輪候${old}。`,
                `我们已为${whom}安排以下班级，不用再等候${old}。`,
              ),
        ),
        since &&
          notice(v.say(`The move takes effect on ${since}.`, `轉班由${since}起生效。`, `转班从${since}起生效。`)),
        ...seatBlocks(v, place, schedule),
      ],
      calendar: schedule.file,
    };
  },
  sample: {
    ...SAMPLE_SEAT,
    from: { ...SAMPLE_PLACE, meetings: [{ weekday: 4, startMinute: 19 * 60 }] },
    was: 'enrolled',
  },
});
