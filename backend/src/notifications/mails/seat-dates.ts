/** Staff set or change the days that a seat covers. */

import { aside, fact, facts, text } from '../letters/letter.ts';
import { label } from '../letters/vocabulary.ts';
import type { Seat } from './joining.ts';
import { defineMail } from './mail.ts';
import { about, classTitle, myClassesButton, namingFacts, readPlace, readSchedule } from './places.ts';
import { SAMPLE_PLACE, SAMPLE_SEAT } from './samples.ts';

export const seatDatesChanged = defineMail<Seat>({
  kind: 'seat_dates_changed',
  audience: 'account',
  topic: 'change',
  on: { 'enrollment.dates_changed': ({ payload }) => payload.isHeld && !payload.isMove && about(payload) },
  async load({ enrollmentId }, tools) {
    const place = await readPlace(enrollmentId, ['enrolled', 'offered'], tools);
    return place && { place, schedule: await readSchedule(enrollmentId, tools) };
  },
  write({ place, schedule }, v) {
    const [title, whom, { startsOn, endsOn }] = [classTitle(v, place), v.whom(place.learnerName), place];
    const until = endsOn ? v.date(endsOn) : v.say('Until the class ends', '直至這一班完結', '直至这个班结束');
    return {
      subject: v.say(`New dates: ${title}`, `上課日期更新：${title}`, `上课日期更新：${title}`),
      heading: v.say('Your dates have changed', '你的上課日期已更新', '你的上课日期已更新'),
      short: [
        v.say(
          `The dates of the seat for ${whom} in ${title} have changed.`,
          `${whom}在${title}的上課日期已更改。`,
          `${whom}在${title}的上课日期已更改。`,
        ),
        startsOn && v.labelled(label(v, 'startsOn'), v.date(startsOn)),
        v.labelled(label(v, 'endsOn'), until),
      ],
      blocks: [
        text(
          v.say(
            `Our staff have changed the dates of this seat for ${whom}. If you did not expect this, please get in touch.`,
            `職員已更改${whom}在這一班的上課日期。如非你的意願，請與我們聯絡。`,
            `工作人员已更改${whom}在这个班的上课日期。如非你的意愿，请与我们联系。`,
          ),
        ),
        facts([
          ...namingFacts(v, place),
          fact(label(v, 'startsOn'), startsOn && v.date(startsOn)),
          fact(label(v, 'endsOn'), until),
        ]),
        myClassesButton(v),
        schedule.file &&
          aside(
            v.say(
              'If you added the lessons to your calendar, the attached file brings them up to date.',
              '如你曾把課堂加入日曆，開啟附件即可更新。',
              '如果你曾把课程添加到日历，打开附件即可更新。',
            ),
          ),
      ],
      calendar: schedule.file,
    };
  },
  sample: { ...SAMPLE_SEAT, place: { ...SAMPLE_PLACE, endsOn: '2027-04-30' } },
});
