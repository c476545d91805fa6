/** A class's weekly arrangement changes. */
import type { ClassArrangement } from '../../classes/events.ts';
import { sql } from '../../platform/database/sql.ts';
import type { EventPayloads } from '../../platform/events/events.ts';
import type { MailTools } from '../delivery/mail-tools.ts';
import { fact, facts, present, text, type Block, type Lines } from '../letters/letter.ts';
import { course, label, minutes } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import type { Seat } from './joining.ts';
import { defineMail } from './mail.ts';
import {
  about,
  calendarBlocks,
  classTitle,
  myClassesButton,
  placesIn,
  readClass,
  readPlace,
  readSchedule,
  type ClassFacts,
} from './places.ts';
import { SAMPLE_PLACE, SAMPLE_SEAT } from './samples.ts';

type Change = Pick<EventPayloads['class.changed'], 'before' | 'after'>;
type Named = ClassArrangement & Pick<ClassFacts, 'className' | 'tutorName'>;

const ASPECTS = {
  course: { fields: ['classTypeId'], show: (v, { className }) => course(v, className) },
  weekly: { fields: ['weekday', 'startMinute'], show: (v, slot) => v.weekly(slot) },
  length: { fields: ['lessonMinutes'], show: (v, { lessonMinutes }) => minutes(v, lessonMinutes) },
  tutor: { fields: ['tutorId'], show: (_v, { tutorName }) => tutorName },
  firstDate: { fields: ['firstDate'], show: (v, { firstDate }) => firstDate && v.date(firstDate) },
  lastDate: { fields: ['lastDate'], show: (v, { lastDate }) => lastDate && v.date(lastDate) },
} satisfies Record<string, { fields: (keyof ClassArrangement)[]; show(v: Voice, named: Named): string | Lines | null }>;
type Aspect = keyof typeof ASPECTS;

interface Comparison {
  before: Named;
  now: ClassFacts;
  aspects: Aspect[];
}

function differing(one: ClassArrangement, other: ClassArrangement): Aspect[] {
  return (Object.keys(ASPECTS) as Aspect[]).filter((aspect) =>
    ASPECTS[aspect].fields.some((field) => one[field] !== other[field]),
  );
}

/** Sets the old beside what holds now, so that a mail which was delayed past a second change is still true. */
async function compare(
  { before, after }: Change,
  now: ClassFacts,
  { database }: MailTools,
): Promise<Comparison | undefined> {
  const aspects = differing(before, after).filter((aspect) => differing(before, now).includes(aspect));
  if (aspects.length === 0) return undefined;
  const names = await database.one<Pick<Named, 'className' | 'tutorName'>>(sql`
    select coalesce((select name from class_types where id = ${before.classTypeId}), '') as "className",
      (select name from tutors where id = ${before.tutorId}) as "tutorName"`);
  return { before: { ...before, ...names }, now, aspects };
}

function comparisonBlock(v: Voice, { before, now, aspects }: Comparison): Block {
  const show = (aspect: Aspect, named: Named): Lines =>
    [ASPECTS[aspect].show(v, named) ?? label(v, 'undecided')].flat();
  return {
    type: 'comparison',
    columns: [label(v, 'before'), label(v, 'after')],
    differences: aspects.map((aspect) => ({
      label: label(v, aspect),
      before: show(aspect, before),
      after: show(aspect, now),
    })),
  };
}

function subjectOf(v: Voice, { before }: Comparison): string {
  const title = classTitle(v, before);
  return v.say(`Class changed: ${title}`, `課程變動：${title}`, `课程变动：${title}`);
}

const SAMPLE: Comparison = {
  before: { ...SAMPLE_PLACE, weekday: 4, startMinute: 18 * 60, tutorName: 'Sample Tutor 2' },
  now: SAMPLE_PLACE,
  aspects: ['weekly', 'tutor'],
};

export const classChanged = defineMail<Seat & Comparison, Change>({
  kind: 'class_changed',
  audience: 'account',
  on: {
    async 'class.changed'({ payload: { classId, before, after } }, tools) {
      if (differing(before, after).length === 0) return [];
      const places = await placesIn(classId, ['enrolled', 'offered'], tools);
      return places.map((place) => ({ ...about(place), facts: { before, after } }));
    },
  },
  async load({ enrollmentId, facts: change }, tools) {
    const place = await readPlace(enrollmentId, ['enrolled', 'offered'], tools);
    const comparison = place && (await compare(change, place, tools));
    return place && comparison && { ...comparison, place, schedule: await readSchedule(enrollmentId, tools) };
  },
  write({ place: { learnerName }, schedule, ...comparison }, v) {
    const next = schedule.lessonToday ?? schedule.firstLesson;
    const [title, whom] = [classTitle(v, comparison.before), v.whom(learnerName)];
    return {
      subject: subjectOf(v, comparison),
      heading: v.say('Your class has changed', '你的課程有變動', '你的课程有变动'),
      blocks: [
        text(
          v.say(
            `We have made a change to ${title}. The seat is still kept for ${whom}. If the change does not suit you, you can leave in My Classes.`,
            `${title}有以下變動，${whom}的學位維持不變。如新安排不合適，可在「我的課程」退出。`,
            `${title}有以下变动，${whom}的名额保持不变。如新安排不合适，可在“我的课程”退出。`,
          ),
        ),
        comparisonBlock(v, comparison),
        next && facts([fact(v.say('Next lesson', '下一堂', '下一节课'), v.when(next))]),
        myClassesButton(v),
        ...calendarBlocks(v, schedule),
      ],
      calendar: schedule.file,
    };
  },
  sample: { ...SAMPLE_SEAT, ...SAMPLE },
});

export const tutorClassChanged = defineMail<Comparison & { isTheirs: boolean }, Change>({
  kind: 'tutor_class_changed',
  audience: 'tutor',
  on: {
    async 'class.changed'({ payload: { classId, before, after } }, tools) {
      if (differing(before, after).length === 0 || (await readClass(classId, tools))?.classStatus !== 'active')
        return [];
      const tutorIds = new Set(present([before.tutorId, after.tutorId]));
      return [...tutorIds].map((tutorId) => ({ tutorId, classId, facts: { before, after } }));
    },
  },
  async load({ classId, tutorId, facts: change }, tools) {
    const now = await readClass(classId, tools);
    const comparison = now?.classStatus === 'active' && (await compare(change, now, tools));
    return comparison && { ...comparison, isTheirs: comparison.now.tutorId === tutorId };
  },
  write({ isTheirs, ...comparison }, v) {
    const title = classTitle(v, isTheirs ? comparison.now : comparison.before);
    return {
      subject: subjectOf(v, comparison),
      heading: v.say('Your timetable has changed', '你的時間表有變動', '你的课表有变动'),
      blocks: [
        text(
          isTheirs
            ? v.say(`You now teach ${title}.`, `你現時任教${title}。`, `你现在任教${title}。`)
            : v.say(`You no longer teach ${title}.`, `你不再任教${title}。`, `你不再任教${title}。`),
        ),
        comparisonBlock(v, comparison),
        isTheirs &&
          !comparison.aspects.includes('weekly') &&
          facts([fact(label(v, 'weekly'), v.weekly(comparison.now))]),
      ],
    };
  },
  sample: { ...SAMPLE, isTheirs: true },
});
