/** A learner loses a place through no act of their own. */
import type { LiveStatus } from '../../classes/events.ts';
import type { CancelReason } from '../../contract/choices.ts';
import { aside, fact, facts, text, type Block, type Maybe } from '../letters/letter.ts';
import { label, term } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import { defineMail } from './mail.ts';
import {
  about,
  browseButton,
  classTitle,
  hasComeBack,
  myClassesButton,
  namingFacts,
  readPlace,
  readSchedule,
  type Place,
} from './places.ts';
import { SAMPLE_PLACE } from './samples.ts';

interface Ending {
  place: Place;
  was: LiveStatus;
  /** Marks the learner's lessons as cancelled. */
  file?: string;
}

function calendarAside(v: Voice, file: string | undefined): Maybe<Block> {
  return (
    file &&
    aside(
      v.say(
        'If you added the lessons to your calendar, the attached file marks them as cancelled.',
        '如你曾把課堂加入日曆，開啟附件即可把它們標示為已取消。',
        '如果你曾把课程添加到日历，打开附件即可把它们标记为已取消。',
      ),
    )
  );
}

export function reasonFact(v: Voice, reason: CancelReason | null): ReturnType<typeof fact> {
  return fact(label(v, 'reason'), reason && reason !== 'Other' && term(v, reason));
}

export const classCancelled = defineMail<Ending, { was: LiveStatus }>({
  kind: 'class_cancelled',
  audience: 'account',
  topic: 'change',
  on: {
    'enrollment.cancelled': ({ payload }) =>
      payload.cause === 'cancelled' && { ...about(payload), facts: { was: payload.was } },
  },
  async load({ enrollmentId, facts: { was } }, tools) {
    const place = await readPlace(enrollmentId, ['cancelled'], tools);
    return place && { place, was, file: (await readSchedule(enrollmentId, tools)).file };
  },
  write({ place, was, file }, v) {
    const [title, whom] = [classTitle(v, place), v.whom(place.learnerName)];
    const outcome = {
      enrolled: v.say(
        `${v.who(place.learnerName, 'has')} no more lessons in it.`,
        `${whom}在這一班將不再有課堂。`,
        `${whom}在这个班将不再有课。`,
      ),
      offered: v.say(
        `The offer to ${whom} is withdrawn.`,
        `給${whom}的入班邀請亦已撤回。`,
        `给${whom}的入班邀请也已撤回。`,
      ),
      waitlisted: v.say(
        `${v.who(place.learnerName, 'is')} no longer on its waitlist.`,
        `${whom}的候補亦已取消。`,
        `${whom}的候补也已取消。`,
      ),
    }[was];
    return {
      subject: v.say(`Class cancelled: ${title}`, `課程取消：${title}`, `课程取消：${title}`),
      heading: v.say('This class is cancelled', '課程已取消', '课程已取消'),
      short: [
        v.say(`We are sorry: ${title} is cancelled.`, `很抱歉，${title}已取消。`, `很抱歉，${title}已取消。`),
        outcome,
      ],
      dueAt: was === 'enrolled' ? v.nextMeeting(place.meetings) : null,
      blocks: [
        text(
          v.say(
            'We are sorry: we have had to cancel this class. ',
            '很抱歉，我們必須取消這一班。',
            '很抱歉，我们不得不取消这个班。',
          ) + outcome,
        ),
        facts([...namingFacts(v, place), reasonFact(v, place.cancelReason)]),
        browseButton(v),
        calendarAside(v, file),
      ],
      calendar: file,
    };
  },
  sample: { place: SAMPLE_PLACE, was: 'enrolled' },
});

export const classDissolved = defineMail<Place>({
  kind: 'class_dissolved',
  audience: 'account',
  topic: 'change',
  on: { 'enrollment.cancelled': ({ payload }) => payload.cause === 'dissolved' && about(payload) },
  load: ({ enrollmentId }, tools) => readPlace(enrollmentId, ['cancelled'], tools),
  write(place, v) {
    const [title, whom] = [classTitle(v, place), v.whom(place.learnerName)];
    const stillWaiting = text(
      v.say(
        `We will keep looking for a class for ${whom}. Your request keeps its original date, so you have lost no priority.`,
        `我們會繼續為${whom}尋找合適的小組班，並保留原來的登記日期，輪候次序不受影響。`,
        `我们会继续为${whom}寻找合适的小组班，并保留原来的登记日期，排队顺序不受影响。`,
      ),
    );
    return {
      subject: v.say(`Not going ahead: ${title}`, `未能開班：${title}`, `未能开班：${title}`),
      heading: v.say('This class is not going ahead', '這一班未能開課', '这个班未能开课'),
      short: [
        v.say(
          `We are sorry: too few could join ${title}, so it is not going ahead for ${whom}.`,
          `很抱歉，${title}因人數不足，未能為${whom}開班。`,
          `很抱歉，${title}因人数不足，未能为${whom}开班。`,
        ),
      ],
      blocks: [
        text(
          v.say(
            'We are sorry: too few classmates could take this time.',
            '很抱歉，能在這個時間上課的同學不足。',
            '很抱歉，能在这个时间上课的同学不够。',
          ),
        ),
        facts(namingFacts(v, place)),
        ...(place.source === 'proposal' ? [stillWaiting, myClassesButton(v)] : [browseButton(v)]),
      ],
    };
  },
  sample: { ...SAMPLE_PLACE, source: 'proposal' },
});

export const removed = defineMail<Ending, { was: LiveStatus }>({
  kind: 'removed',
  audience: 'account',
  topic: 'change',
  on: {
    'enrollment.left': ({ payload }) => payload.cause === 'staff' && { ...about(payload), facts: { was: payload.was } },
  },
  async load({ enrollmentId, learnerId, classId, facts: { was } }, tools) {
    if (await hasComeBack(learnerId, classId, tools)) return undefined;
    const place = await readPlace(enrollmentId, ['left', 'cancelled'], tools);
    return place && { place, was, file: (await readSchedule(enrollmentId, tools)).file };
  },
  write({ place, was, file }, v) {
    const [title, whom] = [classTitle(v, place), v.whom(place.learnerName)];
    const heading =
      was === 'waitlisted'
        ? v.say('Removed from the waitlist', '已退出候補名單', '已退出候补名单')
        : v.say('Removed from the class', '已退出課程', '已退出课程');
    return {
      subject: `${heading}${v.say(': ', '：', '：')}${title}`,
      heading,
      short: [
        v.say(
          `Our staff have ended the booking for ${whom} in ${title}.`,
          `職員已為${whom}取消${title}的報名。`,
          `工作人员已为${whom}取消${title}的报名。`,
        ),
      ],
      blocks: [
        text(
          v.say(
            `Our staff have ended this booking for ${whom}. If you did not expect this, please get in touch.`,
            `職員已為${whom}取消以下報名。如非你的意願，請與我們聯絡。`,
            `工作人员已为${whom}取消以下报名。如非你的意愿，请与我们联系。`,
          ),
        ),
        facts([
          ...namingFacts(v, place),
          place.source === 'renewal' && fact(label(v, 'firstDate'), place.firstDate && v.date(place.firstDate)),
          place.endsOn
            ? fact(label(v, 'endsOn'), v.date(place.endsOn))
            : fact(label(v, 'lastDate'), place.lastDate && v.date(place.lastDate)),
        ]),
        browseButton(v),
        calendarAside(v, file),
      ],
      calendar: file,
    };
  },
  sample: { place: SAMPLE_PLACE, was: 'enrolled' },
});
