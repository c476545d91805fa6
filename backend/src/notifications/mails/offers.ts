/** A learner waits for a seat, or has one held for them. */
import { enrollmentRows } from '../../classes/published.ts';
import { aside, button, facts, notice, text } from '../letters/letter.ts';
import { label } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import { defineMail } from './mail.ts';
import {
  about,
  browseButton,
  classFacts,
  classTitle,
  hasComeBack,
  myClassesButton,
  namingFacts,
  readPlace,
  type Place,
} from './places.ts';
import { SAMPLE_PLACE, SAMPLE_START } from './samples.ts';

export const waitlisted = defineMail<{ place: Place; position: number }>({
  kind: 'waitlisted',
  audience: 'account',
  topic: 'change',
  on: { 'enrollment.waitlisted': ({ payload }) => payload.source !== 'import' && about(payload) },
  async load({ enrollmentId }, tools) {
    const place = await readPlace(enrollmentId, ['waitlisted'], tools);
    if (!place) return undefined;
    const { waitlistPosition: position } = await tools.database.one(
      enrollmentRows(tools.clock.now()).where('e.id', '=', enrollmentId),
    );
    return position !== null && { place, position };
  },
  write({ place, position }, v) {
    const [title, whom, { offerHours }] = [classTitle(v, place), v.whom(place.learnerName), v.school];
    return {
      subject: v.say(`On the waitlist: ${title}`, `已加入候補名單：${title}`, `已加入候补名单：${title}`),
      heading: v.say('You are on the waitlist', '已加入候補名單', '已加入候补名单'),
      short: [
        v.say(
          `${v.who(place.learnerName, 'is')} number ${position} on the waitlist for ${title}.`,
          `${whom}在${title}的候補名單排第 ${position} 位。`,
          `${whom}在${title}的候补名单中排第 ${position} 位。`,
        ),
      ],
      blocks: [
        text(
          v.say(
            `This class is full. ${v.who(place.learnerName, 'is')} number ${position} in line. When your turn comes, we will tell you and hold the seat for ${offerHours} hours.`,
            `這一班已滿額，${whom}現時排第 ${position} 位。輪到你時，我們會通知你，並保留學位 ${offerHours} 小時。`,
            `这个班已满员，${whom}目前排第 ${position} 位。轮到你时，我们会通知你，并保留名额 ${offerHours} 小时。`,
          ),
        ),
        facts(namingFacts(v, place)),
        myClassesButton(v),
      ],
    };
  },
  sample: { place: SAMPLE_PLACE, position: 2 },
});

function reasonForOffer(v: Voice, { source, classStatus, learnerName }: Place): string {
  const whom = v.whom(learnerName);
  if (source === 'renewal') {
    return v.say(
      `The new term is open, and current members choose first. We are holding a seat for ${whom}.`,
      `新學期現已接受報名，現有學員可優先留位。我們正為${whom}保留學位。`,
      `新学期现已开放报名，现有学员可优先保留名额。我们正为${whom}保留名额。`,
    );
  }
  if (source !== 'proposal' && classStatus === 'pending') {
    return v.say(
      `We are opening another class, and are holding a seat in it for ${whom}. It goes ahead once enough classmates accept.`,
      `我們正加開一班，並為${whom}保留學位。足夠同學接受後便會開班。`,
      `我们正在加开一个班，并为${whom}保留名额。足够多的同学接受后就会开班。`,
    );
  }
  if (source !== 'proposal') {
    return v.say(
      `A seat has come free, and we are holding it for ${whom}.`,
      `這一班有空位了，我們正為${whom}保留學位。`,
      `这个班有空位了，我们正为${whom}保留名额。`,
    );
  }
  const found = v.say(
    `We have found a class for ${whom} at a time that you marked as free.`,
    `我們按你的空閒時間，為${whom}找到合適的小組班。`,
    `我们按你的空闲时间，为${whom}找到了合适的小组班。`,
  );
  const condition = v.say(
    ' It goes ahead once enough classmates accept.',
    '足夠同學接受後便會開班。',
    '足够多的同学接受后就会开班。',
  );
  return classStatus === 'pending' ? found + condition : found;
}

export const offer = defineMail<{ place: Place; firstLesson: Date | null; expiresAt: Date }>({
  kind: 'offer',
  audience: 'account',
  topic: 'offer',
  on: { 'enrollment.offered': ({ payload }) => about(payload) },
  async load({ enrollmentId }, tools) {
    const place = await readPlace(enrollmentId, ['offered'], tools);
    const expiresAt = place && (await tools.offers.expiryIfStarted(enrollmentId));
    if (!place || !expiresAt || expiresAt <= tools.clock.now()) return undefined;
    // A class that is still forming cannot promise a first lesson.
    const first =
      place.classStatus === 'active' ? (await tools.calendars.ofEnrollment(enrollmentId)).firstLesson : null;
    return { place, expiresAt, firstLesson: first && new Date(first.startsAt) };
  },
  write({ place, firstLesson, expiresAt }, v) {
    const [title, deadline] = [classTitle(v, place), v.whenInline(expiresAt)];
    const answerBy = v.say(`Please answer by ${deadline}.`, `請於${deadline}前回覆。`, `请在${deadline}前回复。`);
    return {
      subject: v.say(`Seat offered: ${title}`, `入班邀請：${title}`, `入班邀请：${title}`),
      heading: v.say('We have a seat for you', '有學位留給你', '有名额留给你'),
      short: [reasonForOffer(v, place), v.labelled(label(v, 'course'), title), answerBy],
      dueAt: expiresAt,
      blocks: [
        text(reasonForOffer(v, place)),
        notice(answerBy),
        facts(classFacts(v, place, firstLesson)),
        button(v.say('Accept or decline', '接受或婉拒', '接受或谢绝'), v.link('/my-classes')),
        aside(
          v.say(
            'Nothing is booked until you accept on that page. Without an answer, the seat goes to someone else.',
            '你在該頁面接受邀請後才算報名。如逾期未回覆，學位會讓給其他人。',
            '你在该页面接受邀请后才算报名。如逾期未回复，名额会让给其他人。',
          ),
        ),
      ],
    };
  },
  onSent: ({ enrollmentId }, { offers }, wasReached) => offers.startClock(enrollmentId, wasReached),
  onReturned: ({ enrollmentId }, { offers }) => offers.stopClock(enrollmentId),
  sample: {
    place: { ...SAMPLE_PLACE, source: 'waitlist' },
    firstLesson: SAMPLE_START,
    expiresAt: new Date('2027-03-05T02:00Z'),
  },
});

export const offerExpired = defineMail<Place>({
  kind: 'offer_expired',
  audience: 'account',
  topic: 'change',
  on: { 'enrollment.expired': ({ payload }) => about(payload) },
  async load({ enrollmentId, learnerId, classId }, tools) {
    return (await hasComeBack(learnerId, classId, tools)) ? undefined : readPlace(enrollmentId, ['expired'], tools);
  },
  write(place, v) {
    const [title, whom] = [classTitle(v, place), v.whom(place.learnerName)];
    const request = text(
      v.say(
        'We will not offer this time again. After two unanswered offers we pause your request; you can resume it, or change your times, in My Classes.',
        '我們不會再邀請你上這個時段的課。如兩次邀請都未獲回覆，我們會暫停為你配對；你可在「我的課程」恢復配對或修改時間。',
        '我们不会再邀请你上这个时段的课。如两次邀请都未获回复，我们会暂停为你配对；你可在“我的课程”恢复配对或修改时间。',
      ),
    );
    return {
      subject: v.say(`Offer expired: ${title}`, `邀請已過期：${title}`, `邀请已过期：${title}`),
      heading: v.say('The offer has expired', '邀請已過期', '邀请已过期'),
      short: [
        v.say(
          `The offer of a seat for ${whom} in ${title} has expired.`,
          `給${whom}的${title}入班邀請已過期。`,
          `给${whom}的${title}入班邀请已过期。`,
        ),
      ],
      blocks: [
        text(
          v.say(
            `We did not hear from you in time, so we are no longer holding this seat for ${whom}.`,
            `由於限期前未收到回覆，我們已不再為${whom}保留這個學位。`,
            `由于期限前未收到回复，我们已不再为${whom}保留这个名额。`,
          ),
        ),
        facts(namingFacts(v, place)),
        ...(place.source === 'proposal' ? [request, myClassesButton(v)] : [browseButton(v)]),
      ],
    };
  },
  sample: { ...SAMPLE_PLACE, source: 'proposal' },
});
